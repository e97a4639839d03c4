import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { stageWords as words } from '@lib/stage';
import type { Choosing } from './use-clicker';

interface Props extends Choosing {
  onChoose(index: number): void;
  onClose(): void;
}

/** What a clicker can do besides stepping. */
export function Choices({ title, labels, pointing, onChoose, onClose }: Props): JSX.Element {
  const pointed = useRef<HTMLButtonElement>(null);
  useEffect(() => pointed.current?.focus(), [pointing, title]);
  return (
    <Dialog
      title={title ?? words.choices.title}
      class={`clicker-choices by-clicker${labels.length > 5 ? ' many' : ''}`}
      onClose={onClose}
    >
      <p>{words.choices.how}</p>
      {[words.choices.carryOn, ...labels].map((label, index) => (
        <button
          key={index}
          ref={index === pointing ? pointed : undefined}
          type="button"
          class={index === pointing ? 'button primary' : 'button'}
          onClick={() => (index > 0 ? onChoose(index - 1) : onClose())}
        >
          {label}
        </button>
      ))}
    </Dialog>
  );
}
