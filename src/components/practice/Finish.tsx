import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FactMap } from '@components/records/FactMap';
import { Dialog } from '@components/ui/Dialog';
import { Icon } from '@components/ui/Icon';
import { nameFact } from '@lib/addition';
import { answersOf, practiceWords as words, sumsGained, townOf, type Sitting } from '@lib/practice';
import { TownPicture } from './TownPicture';
import { WayOut } from './WayOut';

/** As many as fit across a phone. The latest are shown, which are the hardest. */
const SUMS_SHOWN = 4;

interface Props {
  sitting: Sitting;
  inClass: boolean;
  onAgain(): void;
  /** Only where the tablet is shared. */
  onHandOn?(): void;
}

/** The end of a set: the child's town, the sums gained, and one obvious thing to do. */
export function Finish({ sitting, inClass, onAgain, onHandOn }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), []);
  const [showsMap, setShowsMap] = useState(false);
  const { set, sets, progress } = sitting;
  const town = useMemo(() => townOf(sets), [sets]);
  const gained = useMemo(() => sumsGained(set!, sets).slice(-SUMS_SHOWN), [sets]);

  return (
    <div class="finish">
      <h2 ref={heading} tabIndex={-1}>
        {words.finished}
      </h2>
      <div class="town-space">
        <TownPicture town={town} />
      </div>
      {gained.length > 0 && (
        <div class="gained">
          <p>{words.newSums}</p>
          <ul aria-label={words.newSums}>
            {gained.map(nameFact).map((name) => (
              <li key={name} dir="ltr">
                {name}
              </li>
            ))}
          </ul>
        </div>
      )}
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
        <button type="button" class="text-button" onClick={() => setShowsMap(true)}>
          {words.forGrownUps}
        </button>
      </div>
      {showsMap && (
        <Dialog
          title={words.map}
          class="grown-ups"
          footer={<WayOut inClass={inClass} />}
          onClose={() => setShowsMap(false)}
        >
          <FactMap
            label={words.map}
            cells={progress}
            fresh={answersOf(set!).map(({ fact }) => fact)}
          />
        </Dialog>
      )}
    </div>
  );
}
