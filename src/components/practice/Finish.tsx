import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FactMap } from '@components/addition/FactMap';
import { Icon } from '@components/ui/Icon';
import { href } from '@lib/platform';
import { answersOf, FINISHED, type Sitting } from '@lib/practice';

interface Props {
  sitting: Sitting;
  onAgain(): void;
  /** Only where the tablet is shared. */
  onHandOn?(): void;
}

/** The end of a set: the child's map, and one obvious thing to do. */
export function Finish({ sitting, onAgain, onHandOn }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), []);

  return (
    <div class="finish">
      <h2 ref={heading} tabIndex={-1}>
        {FINISHED}
      </h2>
      <FactMap
        label="Your map of sums"
        cells={sitting.progress}
        fresh={answersOf(sitting.set!).map(({ fact }) => fact)}
      />
      <div class="onward">
        {onHandOn && (
          <button type="button" class="button primary" onClick={onHandOn}>
            <span>
              <Icon name="right" />
              <Icon name="person" />
            </span>
            Next pupil
          </button>
        )}
        <button type="button" class={onHandOn ? 'button' : 'button primary'} onClick={onAgain}>
          <Icon name="again" /> Again
        </button>
        {!onHandOn && <a href={href('/teach/class/')}>For grown-ups</a>}
      </div>
    </div>
  );
}
