import type { JSX } from 'preact';
import { Choice } from '@components/ui/Choice';
import { Switch } from '@components/ui/Switch';
import { device } from '@lib/platform';
import { groupBy, hasLeft, isHome, nameOfClass, nameOfPupil, onRoll } from '@lib/practice';
import {
  APART,
  changesTheRoll,
  listPupils,
  rollChanges,
  type Answers,
  type Receipt,
} from '@lib/practice-records';

import { PupilField } from './PupilField';
import { datesOf, describeRoll } from './describe';
import { pageWords } from './words';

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
  const words = pageWords.changes;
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
  const moves = groupBy(moved, (set) => `${set.from} ${set.pupil}`);
  const named = register.pupils.filter((each) => each.name).length;
  const behind =
    !isBackup && from.id === register.id && changesTheRoll(rollChanges(from, register));
  return [
    fresh.length > 0 && words.fresh(fresh.length, whose(fresh), datesOf(fresh, device.now())),
    late.length > 0 && words.late(whose(late)),
    ...[...moves.values()].map((sets) =>
      words.moves(sets.length, name(sets[0]!.from), name(sets[0]!.pupil)),
    ),
    removed.length > 0 && words.removes(removed.length, whose(removed)),
    ...(roll ? describeRoll(register, roll) : []),
    !roll && words.newClass(onRoll(register).length, named),
    roll && title && words.title(title),
    marks.length > 0 && words.marks(marks),
    changes.remembered && words.remembered(nameOfClass(from)),
    alreadyHere > 0 && words.alreadyHere(alreadyHere),
    removedHere > 0 && words.removedHere(removedHere),
    behind && words.oldRegister,
  ].filter((line) => typeof line === 'string' && line !== '') as string[];
}

/** One class of a hand-over: where it is to go, whatever else must be asked, and what will change. */
export function ArrivingClass({
  arrival,
  isBackup,
  suffix,
  answers,
  onAnswer,
}: Props): JSX.Element {
  const { from, to, offered, usual, open, owners, clashes, before } = arrival;
  const words = pageWords.place;
  const fromHome = isHome(from);
  const here = before?.register;
  const known = offered.length === 0 && here;
  const others = owners.filter(
    ({ register, pupil }) => register.id !== here?.id || pupil !== answers.pupil,
  );

  const nameOfPlace = (id: string): string => {
    const other = offered.find((each) => each.id === id);
    if (other) return words.withClass(nameOfClass(other));
    return fromHome ? words.ownChild : words.apart;
  };
  const stranger = offered.length > 0 && !fromHome;
  const origin =
    usual === undefined ? words.fromNamesake : stranger ? words.fromStranger : words.from;
  const owned = owners.map(({ register, pupil, sets }) => ({
    sets: sets.length,
    pupil: nameOfPupil(register, pupil),
    className: nameOfClass(register),
  }));

  return (
    <div class="fields">
      <p>{origin(<strong>{nameOfClass(known && known.title ? known : from)}</strong>)}</p>
      {offered.length > 0 && (
        <Choice
          label={words.ask + suffix}
          hint={fromHome ? undefined : words.hint}
          options={[APART, ...offered.map(({ id }) => id)]}
          value={to}
          name={nameOfPlace}
          onChange={(chosen) => onAnswer({ to: chosen })}
        />
      )}
      {owners.length > 0 && <p>{words.alreadyHere(owned)}</p>}
      {fromHome && here && !isHome(here) && (
        <PupilField
          label={words.whose}
          register={here}
          pupils={onRoll(here)}
          value={answers.pupil}
          onChange={(pupil) => onAnswer({ to, pupil })}
        />
      )}
      {answers.pupil && others.length > 0 && open !== 'pupil' && (
        <Choice
          label={words.askMove}
          options={[false, true]}
          value={answers.move}
          name={(move) => (move ? words.move(nameOfPupil(here!, answers.pupil!)) : words.leave)}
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
          <p>{words.clashes(clashes)}</p>
          <Switch
            label={words.theirNames + suffix}
            on={!!answers.theirNames}
            onChange={(theirNames) => onAnswer({ ...answers, theirNames })}
          />
        </div>
      )}
    </div>
  );
}
