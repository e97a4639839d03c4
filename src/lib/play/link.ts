import { seatsFor, USUAL_SETTINGS, type DiceSource, type Seat, type Settings } from '@lib/game';
import {
  defineLink,
  diceFromLink,
  flag,
  TABLE_SETTINGS,
  tableFromLink,
  tableToLink,
  unlessUsual,
  whole,
  type ValuesOf,
} from '@lib/platform';
import { isWithin, LIMITS } from '@lib/rules';

const seatCount = whole({ min: 0, max: LIMITS.players.max });

export const GAME_LINK = defineLink({
  ...TABLE_SETTINGS,
  players: seatCount,
  computers: seatCount,
  read: flag,
});

export interface GameLink {
  /** Undefined when the link sets nothing. */
  readonly settings?: Settings;
  readonly dice?: DiceSource;
  readonly problems: string[];
}

export function readGameLink(search?: string): GameLink {
  const { values, problems } = GAME_LINK.read(search);
  if (Object.keys(values).length === 0) return { problems };

  // Several people want each other; one person wants an opponent.
  const { players = 1, computers = Math.max(0, 2 - players) } = values;
  const seated = isWithin(players + computers, LIMITS.players);
  if (!seated) {
    problems.push(
      `The link’s “players” and “computers” were ignored: together they must make ${LIMITS.players.min} to ${LIMITS.players.max}.`,
    );
  }
  const settings: Settings = {
    ...tableFromLink(values, USUAL_SETTINGS),
    seats: seated ? seatsFor(players, computers) : USUAL_SETTINGS.seats,
    readsDice: values.read ?? USUAL_SETTINGS.readsDice,
  };
  return { settings, dice: diceFromLink(values), problems };
}

/** Names never go into a link. The seats always do, so that it overrides a saved set-up. */
export function settingsToLink(settings: Settings): ValuesOf<typeof GAME_LINK.settings> {
  const seatsOf = (kind: Seat['kind']): number =>
    settings.seats.filter((seat) => seat.kind === kind).length;
  return {
    players: seatsOf('person'),
    computers: seatsOf('computer'),
    ...tableToLink(settings),
    read: unlessUsual(settings.readsDice, USUAL_SETTINGS.readsDice),
  };
}
