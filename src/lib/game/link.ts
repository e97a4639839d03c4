import {
  createMatch,
  seatsFor,
  USUAL_SETTINGS,
  type DiceSource,
  type Match,
  type Seat,
  type Settings,
} from '@lib/engine';
import {
  diceFromLink,
  rulesToLink,
  TABLE_SETTINGS,
  tableFromLink,
  tableToLink,
} from '@lib/game-link';
import { defineLink, flag, whole, type Linked, type Setting, type ValuesOf } from '@lib/platform';
import { isWithin, LIMITS } from '@lib/rules';
import { readsOwnDice, withEveryoneReading } from './seats';
import { words } from './words';

const seatCount = whole({ min: 0, max: LIMITS.players.max });

const SEAT_LETTERS: Record<string, Seat> = {
  p: { name: '', kind: 'person' },
  r: { name: '', kind: 'person', reads: true },
  c: { name: '', kind: 'computer' },
};

const seatLetters: Setting<string> = {
  accepts: () => words.link.seats,
  read: (text) => (/^[prc]{1,6}$/i.test(text) ? text.toLowerCase() : undefined),
  write: String,
};

export const GAME_LINK = defineLink({
  ...TABLE_SETTINGS,
  players: seatCount,
  computers: seatCount,
  read: flag,
  seats: seatLetters,
});

interface GameLink {
  /** Undefined when the link sets nothing. */
  readonly settings?: Settings;
  readonly dice?: DiceSource;
  readonly problems: string[];
}

export function readGameLink(search: string, usual: Settings = USUAL_SETTINGS): GameLink {
  const { values, problems } = GAME_LINK.read(search, rulesToLink(usual.rules));
  if (Object.keys(values).length === 0) return { problems };

  // Several people want each other; one person wants an opponent.
  const people = usual.seats.filter(({ kind }) => kind === 'person').length;
  const { players = people, computers = Math.max(0, 2 - players) } = values;
  const seated = isWithin(players + computers, LIMITS.players);
  if (!seated) problems.push(words.link.unseated(LIMITS.players));
  const counted = seated ? seatsFor(players, computers) : usual.seats;
  const seats = values.seats ? [...values.seats].map((letter) => SEAT_LETTERS[letter]!) : counted;
  const settings: Settings = {
    ...tableFromLink(values, usual),
    seats: values.read ? withEveryoneReading(seats) : seats,
  };
  return { settings, dice: diceFromLink(values), problems };
}

/** Names never go into a link. The seats always do, so that it overrides a saved set-up. */
export function settingsToLink(settings: Settings): ValuesOf<typeof GAME_LINK.settings> {
  const seats = settings.seats.map((seat) => (readsOwnDice(seat) ? 'r' : seat.kind[0])).join('');
  // Counts are easier to read and to change, but put people first and treat them all alike.
  const [, people, computers] = /^(p*|r*)(c*)$/.exec(seats) ?? [];
  if (people === undefined) return { seats, ...tableToLink(settings) };
  return {
    players: people.length,
    computers: computers!.length,
    ...tableToLink(settings),
    read: people.includes('r') || undefined,
  };
}

export function withoutGame(search: string): string {
  const unset = Object.keys(GAME_LINK.settings).map((key) => [key, undefined]);
  return GAME_LINK.query(Object.fromEntries(unset), search);
}

/** A link starts a match, and a match is written as the link that would start it. */
export function matchLink(usual: Settings): Linked<Match> {
  return {
    read(search) {
      const { settings = usual, dice, problems } = readGameLink(search, usual);
      return { state: createMatch(settings, dice), problems };
    },
    write({ settings, chosenDice, dice: { seed, script } }, search) {
      const dice = chosenDice && { seed, throws: script.length > 0 ? script : undefined };
      return GAME_LINK.query({ ...settingsToLink(settings), ...dice }, withoutGame(search));
    },
  };
}
