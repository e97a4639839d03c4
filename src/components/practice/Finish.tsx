import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FactMap } from '@components/records/FactMap';
import { Icon } from '@components/ui/Icon';
import { answersOf, practiceWords as words, type Sitting } from '@lib/practice';
import { WayOut } from './WayOut';

interface Props {
  sitting: Sitting;
  inClass: boolean;
  onAgain(): void;
  /** Only where the tablet is shared. */
  onHandOn?(): void;
}

/** The end of a set: the child's map, and one obvious thing to do. */
export function Finish({ sitting, inClass, onAgain, onHandOn }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), []);

  return (
    <div class="finish">
      <h2 ref={heading} tabIndex={-1}>
        {words.finished}
      </h2>
      <FactMap
        label={words.yourMap}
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
            {words.nextPupil}
          </button>
        )}
        <button type="button" class={onHandOn ? 'button' : 'button primary'} onClick={onAgain}>
          <Icon name="again" /> {words.again}
        </button>
        {!onHandOn && <WayOut inClass={inClass} />}
      </div>
    </div>
  );
}
