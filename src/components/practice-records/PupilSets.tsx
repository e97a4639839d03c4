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
import {
  distinctFacts,
  erasePupil,
  moveSets,
  recordsWords,
  whenWas,
  type PupilOverview,
  type Shown,
  type When,
} from '@lib/practice-records';
import { PupilField } from './PupilField';
import type { Change } from './use-class';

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
  const { ofGame, ofSums } = recordsWords.sets;
  return (set.game ? ofGame : ofSums)(answers.length, missed);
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
  const { sets: words, erase: erasing } = recordsWords;
  const when = (placed: Placed): When => whenWas(placed, device.now());
  const several = asking?.about === 'move' && asking.which.length > 1;
  const moving = several ? words.moveAll : words.moveOne;
  const close = (): void => {
    setAsking(undefined);
    setTarget(undefined);
  };

  const move = (which: readonly Placed[], pupil: string): void => {
    const moved = which.map(({ set }) => set);
    const news = pupil === REMOVED ? words.remove.done : moving.done(nameOfPupil(register, pupil));
    change((device) => moveSets(device, register.id, moved, pupil), news);
  };
  const erase = (): boolean =>
    change((device) => erasePupil(device, register.id, child.id), erasing.pupil.done);

  return (
    <section class="screen-only">
      <h2>{words.title}</h2>
      <ul class="sets" aria-label={words.title}>
        {sets.slice(0, list.limit).map((placed) => (
          <li key={placed.set.id + placed.set.answers}>
            <p>
              <strong>{words.when(when(placed))}</strong>{' '}
              <span class="note">{describeSet(placed.set)}</span>
            </p>
            {others.length > 0 && (
              <button
                type="button"
                class="button"
                onClick={() => setAsking({ about: 'move', which: [placed] })}
              >
                {words.moveOne.offer}
              </button>
            )}
            <button
              type="button"
              class="button"
              onClick={() => setAsking({ about: 'remove', which: [placed] })}
            >
              {words.remove.offer}
            </button>
          </li>
        ))}
      </ul>
      <div class="button-row">
        <ShowMore list={list} left={sets.length - list.limit} look="button">
          {words.showAll(sets.length)}
        </ShowMore>
        {others.length > 0 && sets.length > 1 && (
          <button
            type="button"
            class="button"
            onClick={() => setAsking({ about: 'move', which: sets })}
          >
            {words.moveAll.offer}
          </button>
        )}
        {!isHome(register) && (
          <button type="button" class="button" onClick={() => setAsking({ about: 'erase' })}>
            {erasing.pupil.offer}
          </button>
        )}
      </div>
      {asking?.about === 'move' && (
        <Confirm
          title={moving.title}
          action={moving.action}
          disabled={!target}
          onConfirm={() => move(asking.which, target!)}
          onClose={close}
        >
          <PupilField
            label={
              several
                ? words.moveAll.field(asking.which.length)
                : words.moveOne.field(when(asking.which[0]!))
            }
            register={register}
            pupils={others}
            value={target}
            onChange={setTarget}
          />
        </Confirm>
      )}
      {asking?.about === 'remove' && (
        <Confirm
          title={words.remove.title}
          action={words.remove.action}
          onConfirm={() => move(asking.which, REMOVED)}
          onClose={close}
        >
          {words.remove.warning(when(asking.which[0]!))}
        </Confirm>
      )}
      {asking?.about === 'erase' && (
        <Confirm
          title={erasing.title(name)}
          action={erasing.pupil.action}
          onConfirm={erase}
          onClose={close}
        >
          {erasing.pupil.warning(sets.length)}
        </Confirm>
      )}
    </section>
  );
}
