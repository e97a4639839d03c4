import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import type { ButtonTool } from '@lib/stage';

interface Props {
  choices: readonly ButtonTool[];
  pointing: number;
  onClose(): void;
}

/** What a clicker can do besides stepping. */
export function Choices({ choices, pointing, onClose }: Props): JSX.Element {
  const pointed = useRef<HTMLButtonElement>(null);
  useEffect(() => pointed.current?.focus(), [pointing]);
  return (
    <Dialog title="What next?" class="clicker-choices by-clicker" onClose={onClose}>
      <p>Back points to the next one. Forward chooses it.</p>
      {[undefined, ...choices].map((choice, index) => (
        <button
          key={index}
          ref={index === pointing ? pointed : undefined}
          type="button"
          class={index === pointing ? 'button primary' : 'button'}
          onClick={() => {
            onClose();
            choice?.onPress();
          }}
        >
          {choice?.label ?? 'Carry on'}
        </button>
      ))}
    </Dialog>
  );
}
