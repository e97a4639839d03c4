import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '@components/ui/Confirm';
import { device } from '@lib/platform';
import {
  answersOf,
  distinctFacts,
  erasePupil,
  moveSets,
  nameOfPupil,
  REMOVED,
  timeOf,
  type PracticeSet,
  type PupilOverview,
} from '@lib/practice';
import { describeWhen } from '@lib/saves';
import { capitalise, countOf } from '@lib/text';
import { PupilField } from './PupilField';
import type { Change, Shown } from './use-class';
import { listSums } from './words';

const AT_FIRST = 5;

interface Props {
  shown: Shown;
  child: PupilOverview;
  change: Change;
  /** Says what has been done. */
  tell(news: string): void;
}

function describeSet(set: PracticeSet): string {
  const answers = answersOf(set);
  const missed = distinctFacts(
    answers.filter(({ seconds }) => seconds === undefined).map(({ fact }) => fact),
  );
  const done = set.game
    ? `${countOf(answers.length, 'total')} in the game`
    : countOf(answers.length, 'sum');
  return `${done}, ${missed.length > 0 ? `missed ${listSums(missed)}` : 'none missed'}`;
}

/** One child's sets, where one done under the wrong number can be moved or removed. */
export function PupilSets({
  shown: { register, pupils },
  child,
  change,
  tell,
}: Props): JSX.Element {
  const [all, setAll] = useState(false);
  const [asking, setAsking] = useState<
    { about: 'move' | 'remove'; set: PracticeSet } | { about: 'erase' }
  >();
  const [target, setTarget] = useState<number>();
  const name = nameOfPupil(register, child.pupil);
  const others = pupils.map(({ pupil }) => pupil).filter((pupil) => pupil !== child.pupil);
  const sets = [...child.sets].reverse();
  const when = (set: PracticeSet): string => describeWhen(timeOf(set), device.now());
  const close = (): void => setAsking(undefined);
  const moveTo = others.find((pupil) => pupil === target) ?? others[0]!;

  const move = (set: PracticeSet, pupil: number): void => {
    change((device) => moveSets(device, register.code, [set], pupil));
    tell(
      pupil === REMOVED
        ? 'The set has been removed.'
        : `The set has been moved to ${nameOfPupil(register, pupil)}.`,
    );
  };
  const erase = (): void => {
    change((device) => erasePupil(device, register, child.pupil));
    tell('Their name and results have been erased.');
  };

  return (
    <section class="screen-only">
      <h2>Sets</h2>
      <ul class="sets" aria-label="Sets">
        {sets.slice(0, all ? undefined : AT_FIRST).map((set) => (
          <li key={set.id}>
            <p>
              <strong>{capitalise(when(set))}</strong> <span class="note">{describeSet(set)}</span>
            </p>
            {others.length > 0 && (
              <button
                type="button"
                class="button"
                onClick={() => setAsking({ about: 'move', set })}
              >
                Move
              </button>
            )}
            <button
              type="button"
              class="button"
              onClick={() => setAsking({ about: 'remove', set })}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <div class="button-row">
        {!all && sets.length > AT_FIRST && (
          <button type="button" class="button" onClick={() => setAll(true)}>
            Show all {sets.length}
          </button>
        )}
        {others.length > 0 && (
          <button type="button" class="button" onClick={() => setAsking({ about: 'erase' })}>
            Erase this pupil
          </button>
        )}
      </div>
      {asking?.about === 'move' && (
        <Confirm
          title="Whose set was it?"
          action="Move it"
          onConfirm={() => move(asking.set, moveTo)}
          onClose={close}
        >
          <PupilField
            label={`The set from ${when(asking.set)} goes to`}
            register={register}
            pupils={others}
            value={moveTo}
            onChange={setTarget}
          />
        </Confirm>
      )}
      {asking?.about === 'remove' && (
        <Confirm
          title="Remove this set?"
          action="Yes, remove it"
          onConfirm={() => move(asking.set, REMOVED)}
          onClose={close}
        >
          The set from {when(asking.set)} will go for good, even if it is handed over again.
        </Confirm>
      )}
      {asking?.about === 'erase' && (
        <Confirm
          title={`Erase ${name}?`}
          action="Yes, erase them"
          onConfirm={erase}
          onClose={close}
        >
          Their name and {countOf(sets.length, 'set')} will go from this device for good, even if
          they are handed over again. Other tablets and saved files keep their own copies.
        </Confirm>
      )}
    </section>
  );
}
