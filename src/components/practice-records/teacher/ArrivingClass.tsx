import type { JSX } from 'preact';
import { Choice } from '@components/ui/Choice';
import { Switch } from '@components/ui/Switch';
import { device } from '@lib/platform';
import { groupBy, hasLeft, isHome, nameOfClass, nameOfPupil, onRoll } from '@lib/practice';
import {
  APART,
  changesTheRoll,
  listPupils,
  recordsWords,
  rollChanges,
  type Answers,
  type Owner,
  type Receipt,
} from '@lib/practice-records';
import { listOf } from '@lib/language';
import { countOf } from '@lib/english';
import { PupilField } from '../PupilField';
import { countSets, describeRoll } from './describe';

type Arrival = Receipt['arrivals'][number];

interface Props {
  arrival: Arrival;
  isBackup: boolean;
  /** Tells one class's questions from another's. */
  suffix: string;
  answers: Answers;
  onAnswer(answers: Answers): void;
}

function linesOf({ from, after, arrived, changes }: Arrival, isBackup: boolean): string[] {
  if (!after || !arrived || !changes) return [];
  const { register } = after;
  const { fresh, moved, removed, removedHere, alreadyHere, roll, title, marks } = changes;
  const name = (id: string): string => nameOfPupil(register, id);
  const whose = (sets: readonly { pupil: string }[]): string =>
    listPupils(
      register,
      sets.map(({ pupil }) => pupil),
    );
  const leavers = register.pupils.filter(hasLeft).map(({ id }) => id);
  const late = fresh.filter(({ pupil }) => leavers.includes(pupil));
  const moves = groupBy(moved, (set) => `from ${name(set.from)} to ${name(set.pupil)}`);
  const named = register.pupils.filter((each) => each.name).length;
  const behind =
    !isBackup && from.id === register.id && changesTheRoll(rollChanges(from, register));
  return [
    fresh.length > 0 && `${countSets(fresh, device.now(), 'new set')}: ${whose(fresh)}.`,
    late.length > 0 && `Kept but not counted, having left the class: ${whose(late)}.`,
    ...[...moves].map(([way, sets]) => `Moves ${countOf(sets.length, 'set')} ${way}.`),
    removed.length > 0 &&
      `Removes ${countOf(removed.length, 'set')}, as on the other device: ${whose(removed)}.`,
    ...(roll ? describeRoll(register, roll) : []),
    !roll &&
      `A new class here, with ${countOf(onRoll(register).length, 'pupil')} and ${countOf(named, 'name')}.`,
    roll && title && `The class is named ${title}.`,
    marks.length > 0 && `Marked to come back to: ${recordsWords.sums(marks)}.`,
    changes.remembered && `From now on, results of ${nameOfClass(from)} go to this class.`,
    alreadyHere > 0 && `Already here: ${countOf(alreadyHere, 'set')}.`,
    removedHere > 0 && `Left out, having been removed here: ${countOf(removedHere, 'set')}.`,
    behind && 'That device has an old register, and needs the code from “Set up a tablet” again.',
  ].filter((line) => typeof line === 'string' && line !== '') as string[];
}

const describeOwner = ({ register, pupil, sets }: Owner): string =>
  `${countOf(sets.length, 'set')} under ${nameOfPupil(register, pupil)}, in ${nameOfClass(register)}`;

/** One class of a hand-over: where it is to go, whatever else must be asked, and what will change. */
export function ArrivingClass({
  arrival,
  isBackup,
  suffix,
  answers,
  onAnswer,
}: Props): JSX.Element {
  const { from, to, offered, usual, open, owners, clashes, before } = arrival;
  const fromHome = isHome(from);
  const here = before?.register;
  const known = offered.length === 0 && here;
  const others = owners.filter(
    ({ register, pupil }) => register.id !== here?.id || pupil !== answers.pupil,
  );

  const nameOfPlace = (id: string): string => {
    const other = offered.find((each) => each.id === id);
    if (other) return `Put them with ${nameOfClass(other)}`;
    return fromHome ? 'Keep them as my own child’s' : 'Keep them apart';
  };
  const doubt =
    usual === undefined
      ? ', which has the code of a class on this device, but may be another class.'
      : offered.length > 0 && !fromHome
        ? ', which is not a class on this device.'
        : '.';

  return (
    <div class="fields">
      <p>
        From <strong>{nameOfClass(known && known.title ? known : from)}</strong>
        {doubt}
      </p>
      {offered.length > 0 && (
        <Choice
          label={`Where do they belong?${suffix}`}
          hint={
            fromHome
              ? undefined
              : 'Put them together only if these are the same pupils. Those with no name are matched by number.'
          }
          options={[APART, ...offered.map(({ id }) => id)]}
          value={to}
          name={nameOfPlace}
          onChange={(chosen) => onAnswer({ to: chosen })}
        />
      )}
      {owners.length > 0 && <p>Already on this device: {listOf(owners.map(describeOwner))}.</p>}
      {fromHome && here && !isHome(here) && (
        <PupilField
          label="Whose are they?"
          register={here}
          pupils={onRoll(here)}
          value={answers.pupil}
          onChange={(pupil) => onAnswer({ to, pupil })}
        />
      )}
      {answers.pupil && others.length > 0 && open !== 'pupil' && (
        <Choice
          label="What about those that are here already?"
          options={[false, true]}
          value={answers.move}
          name={(move) =>
            move
              ? `Move them to ${nameOfPupil(here!, answers.pupil!)}`
              : 'Leave them where they are'
          }
          onChange={(move) => onAnswer({ ...answers, move })}
        />
      )}
      <ul hidden={!!open}>
        {linesOf(arrival, isBackup).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {clashes.length > 0 && (
        <div>
          <p>
            Named differently:{' '}
            {listOf(clashes.map((each) => `${each.here} here is ${each.theirs} there`))}.
          </p>
          <Switch
            label={`Use the other device’s names${suffix}`}
            on={!!answers.theirNames}
            onChange={(theirNames) => onAnswer({ ...answers, theirNames })}
          />
        </div>
      )}
    </div>
  );
}
