import {
  createDice,
  seatsFor,
  USUAL_SETTINGS,
  type DiceSource,
  type Seat,
  type Settings,
} from '@lib/game';
import { isWithin, LIMITS } from '@lib/rules';
import {
  readLink,
  RULE_KEYS,
  rulesFromLink,
  rulesToLink,
  unlessUsual,
  type LinkValues,
} from './link';

/** The settings that the game and the classroom's race have in common. */
export const TABLE_KEYS = [
  ...RULE_KEYS,
  'start',
  'style',
  'dice',
  'pace',
  'throws',
  'seed',
] as const;
export const GAME_KEYS = [...TABLE_KEYS, 'players', 'computers', 'read'] as const;

export interface GameLink {
  /** Undefined when the link sets nothing. */
  readonly settings?: Settings;
  readonly dice?: DiceSource;
  readonly problems: string[];
}

export function diceFromLink({ seed, throws }: LinkValues): DiceSource | undefined {
  return seed === undefined && !throws ? undefined : createDice(seed, throws);
}

export function tableFromLink(values: LinkValues, usual: Settings): Settings {
  return {
    ...usual,
    rules: rulesFromLink(values, usual.rules),
    start: values.start ?? usual.start,
    realDice: values.dice === 'real',
    counter: values.style === 'counter',
    pace: values.pace ?? usual.pace,
  };
}

export function tableToLink({ rules, start, realDice, counter, pace }: Settings): LinkValues {
  return {
    ...rulesToLink(rules),
    start: unlessUsual(start, USUAL_SETTINGS.start),
    dice: realDice ? 'real' : undefined,
    style: counter ? 'counter' : undefined,
    pace: unlessUsual(pace, USUAL_SETTINGS.pace),
  };
}

export function readGameLink(search: string = location.search): GameLink {
  const { values, problems } = readLink(GAME_KEYS, search);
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
export function settingsToLink(settings: Settings): LinkValues {
  const seatsOf = (kind: Seat['kind']): number =>
    settings.seats.filter((seat) => seat.kind === kind).length;
  return {
    players: seatsOf('person'),
    computers: seatsOf('computer'),
    ...tableToLink(settings),
    read: unlessUsual(settings.readsDice, USUAL_SETTINGS.readsDice),
  };
}
