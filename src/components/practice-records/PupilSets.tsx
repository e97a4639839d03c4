import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '@components/ui/Confirm';
import { ShowMore, useShortList } from '@components/ui/ShowMore';
import { device } from '@lib/platform';
import {
  answersOf,
  hasLeft,
  isHome,
  nameOfPupil,
  REMOVED,
  type Placed,
  type PracticeSet,
} from '@lib/practice';
import { distinctFacts, erasePupil, moveSets, type PupilOverview } from '@lib/practice-records';
import { capitalise, countOf } from '@lib/english';
import { PupilField } from './PupilField';
import type { Change, Shown } from './use-class';
import { listSums, whenWas } from './teacher/describe';

const AT_FIRST = 5;

interface Props {
  shown: Shown;
  child: PupilOverview;
  change: Change;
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
export function PupilSets({ shown: { register, pupils }, child, change }: Props): JSX.Element {
  const list = useShortList(AT_FIRST);
  const [asking, setAsking] = useState<
    { about: 'move' | 'remove'; which: readonly Placed[] } | { about: 'erase' }
  >();
  const [target, setTarget] = useState<string>();
  const name = nameOfPupil(register, child.id);
  const others = pupils.filter((each) => each.id !== child.id && !hasLeft(each));
  const sets = [...child.timeline].reverse();
  const when = (placed: Placed): string => whenWas(placed, device.now());
  const describe = (which: readonly Placed[]): string =>
    which.length > 1 ? `All ${which.length} sets` : `The set done ${when(which[0]!)}`;
  const close = (): void => {
    setAsking(undefined);
    setTarget(undefined);
  };

  const move = (which: readonly Placed[], pupil: string): void => {
    const fate = pupil === REMOVED ? 'removed' : `moved to ${nameOfPupil(register, pupil)}`;
    change(
      (device) =>
        moveSets(
          device,
          register.id,
          which.map(({ set }) => set),
          pupil,
        ),
      `${which.length > 1 ? 'The sets have' : 'The set has'} been ${fate}.`,
    );
  };
  const erase = (): boolean =>
    change(
      (device) => erasePupil(device, register.id, child.id),
      'Their name and results have been erased.',
    );

  return (
    <section class="screen-only">
      <h2>Sets</h2>
      <ul class="sets" aria-label="Sets">
        {sets.slice(0, list.limit).map((placed) => (
          <li key={placed.set.id + placed.set.answers}>
            <p>
              <strong>{capitalise(when(placed))}</strong>{' '}
              <span class="note">{describeSet(placed.set)}</span>
            </p>
            {others.length > 0 && (
              <button
                type="button"
                class="button"
                onClick={() => setAsking({ about: 'move', which: [placed] })}
              >
                Move
              </button>
            )}
            <button
              type="button"
              class="button"
              onClick={() => setAsking({ about: 'remove', which: [placed] })}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <div class="button-row">
        <ShowMore list={list} left={sets.length - list.limit} look="button">
          Show all {sets.length}
        </ShowMore>
        {others.length > 0 && sets.length > 1 && (
          <button
            type="button"
            class="button"
            onClick={() => setAsking({ about: 'move', which: sets })}
          >
            These are all another pupil’s
          </button>
        )}
        {!isHome(register) && (
          <button type="button" class="button" onClick={() => setAsking({ about: 'erase' })}>
            Erase this pupil
          </button>
        )}
      </div>
      {asking?.about === 'move' && (
        <Confirm
          title={asking.which.length > 1 ? 'Whose sets were they?' : 'Whose set was it?'}
          action={asking.which.length > 1 ? 'Move them' : 'Move it'}
          disabled={!target}
          onConfirm={() => move(asking.which, target!)}
          onClose={close}
        >
          <PupilField
            label={`${describe(asking.which)} ${asking.which.length > 1 ? 'go' : 'goes'} to`}
            register={register}
            pupils={others}
            value={target}
            onChange={setTarget}
          />
        </Confirm>
      )}
      {asking?.about === 'remove' && (
        <Confirm
          title="Remove this set?"
          action="Yes, remove it"
          onConfirm={() => move(asking.which, REMOVED)}
          onClose={close}
        >
          {describe(asking.which)} will go for good, even if it is handed over again.
        </Confirm>
      )}
      {asking?.about === 'erase' && (
        <Confirm
          title={`Erase ${name}?`}
          action="Yes, erase them"
          onConfirm={erase}
          onClose={close}
        >
          They will leave the register, and their name and {countOf(sets.length, 'set')} will go for
          good, even if they are handed over again. Other tablets and saved files keep their own
          copies. To keep a leaver’s record, remove them under “Pupils and names” instead.
        </Confirm>
      )}
    </section>
  );
}
