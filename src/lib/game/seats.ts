import { seatNames, standInNames, YOU, type Seat } from '@lib/engine';
import { capitalise } from '@lib/english';

/** Whether the player in a seat reads their own dice, instead of the site. */
export function readsOwnDice({ kind, reads }: Seat): boolean {
  return kind === 'person' && !!reads;
}

export function withEveryoneReading(seats: readonly Seat[]): Seat[] {
  return seats.map((seat) => (seat.kind === 'person' ? { reads: true, ...seat } : seat));
}

/** A computer that has been given a name could pass for a person. */
export function isDisguised({ kind, name }: Seat): boolean {
  return kind === 'computer' && name.trim() !== '' && !/computer/i.test(name);
}

/** Names for sentences, in which a computer is always known for one: "Dad (computer)". */
export function markedNames(seats: readonly Seat[]): string[] {
  const standIns = standInNames(seats);
  return seatNames(seats).map((name, seat) =>
    isDisguised(seats[seat]!) && name !== standIns[seat] ? `${name} (computer)` : name,
  );
}

/** Makes sentences for one seat, by name unless there is nobody else that they could be for. */
export function addressTo(seats: readonly Seat[], seat: number): (words: string) => string {
  const name = seatNames(seats)[seat];
  return (words) => (name === YOU ? capitalise(words) : `${name}, ${words}`);
}
