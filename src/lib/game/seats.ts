import { distinctNames, type Seat } from '@lib/engine';
import { words, type Player } from './words';

/** Whether the player in a seat reads their own dice, instead of the site. */
export function readsOwnDice({ kind, reads }: Seat): boolean {
  return kind === 'person' && !!reads;
}

export function withEveryoneReading(seats: readonly Seat[]): Seat[] {
  return seats.map((seat) => (seat.kind === 'person' ? { reads: true, ...seat } : seat));
}

/** A computer that has been given a name could pass for a person. */
export function isDisguised({ kind, name }: Seat): boolean {
  const typed = name.trim().toLowerCase();
  return kind === 'computer' && typed !== '' && !typed.includes(words.names.computer.toLowerCase());
}

const isOnlyOne = (seat: Seat, seats: readonly Seat[]): boolean =>
  seats.filter(({ kind }) => kind === seat.kind).length === 1;

/** What each seat is called when its name is left blank. */
export function standInNames(seats: readonly Seat[]): string[] {
  const { you, computer, nthPerson, nthComputer } = words.names;
  return seats.map((seat, index) => {
    const isPerson = seat.kind === 'person';
    if (isPerson && seat.token) return words.young.animals[seat.token];
    if (isOnlyOne(seat, seats)) return isPerson ? you : computer;
    const nth = seats.slice(0, index + 1).filter(({ kind }) => kind === seat.kind).length;
    return (isPerson ? nthPerson : nthComputer)(nth);
  });
}

export function seatNames(seats: readonly Seat[]): string[] {
  return distinctNames(
    seats.map(({ name }) => name),
    standInNames(seats),
  );
}

/**
 * The players, for sentences. The only person at a table is spoken to, unless they have a name of
 * their own, and a computer is always known for one: "Dad (computer)".
 */
export function playersOf(seats: readonly Seat[]): Player[] {
  const standIns = standInNames(seats);
  return seatNames(seats).map((name, index) => {
    const seat = seats[index]!;
    const named = name !== standIns[index];
    return {
      name: named && isDisguised(seat) ? words.names.namedComputer(name) : name,
      you: !named && !seat.token && seat.kind === 'person' && isOnlyOne(seat, seats),
    };
  });
}
