// A young child's game is an ordinary match, in which every seat has a token.
import {
  ANIMALS,
  scoreOf,
  seatsFor,
  USUAL_SETTINGS,
  type GameState,
  type Move,
  type Seat,
  type Settings,
} from '@lib/engine';
import { isOrdinaryGame, sameRules, STANDARD_RULES, sum, type RuleSet } from '@lib/rules';
import { words, type Player } from './words';

/** The id under which the device remembers this game's players, apart from the ordinary game's. */
export const YOUNG = 'young';
export const YOUNG_GOALS = [6, 8, 10, 12];

export const READINGS = ['site', 'taps', 'total'] as const;
type Reading = (typeof READINGS)[number];

const raceTo = (goal: number): RuleSet => ({ ...STANDARD_RULES, goal });

/** Gives each seat that has no token the first that is free. */
function withTokens(seats: readonly Seat[]): Seat[] {
  const free = ANIMALS.filter((animal) => !seats.some(({ token }) => token === animal));
  return seats.map((seat) => (seat.token ? seat : { ...seat, token: free.shift() }));
}

/** The nearest that the young child's table can show: two ordinary dice, and a throw each. */
export function forYoung(settings: Settings): Settings {
  const { rules, seats, realDice } = settings;
  return {
    ...USUAL_SETTINGS,
    rules: raceTo(isOrdinaryGame(rules) ? rules.goal : YOUNG_GOALS[0]!),
    seats: withTokens(seats),
    realDice,
  };
}

export const YOUNG_SETTINGS = forYoung({
  ...USUAL_SETTINGS,
  rules: raceTo(YOUNG_GOALS[0]!),
  seats: seatsFor(2, 0),
});

export function isYoung({ rules, seats, start }: Settings): boolean {
  return (
    seats.every(({ token }) => token) && start === 'first' && sameRules(rules, raceTo(rules.goal))
  );
}

export function changeSeat(settings: Settings, index: number, part: Partial<Seat>): Settings {
  const seats = settings.seats.map((seat, each) => (each === index ? { ...seat, ...part } : seat));
  return { ...settings, seats };
}

/** Moves a seat on to the next animal that nobody has. */
export function nextToken(settings: Settings, index: number): Settings {
  const { seats } = settings;
  const from = ANIMALS.indexOf(seats[index]!.token!);
  const token = [...ANIMALS.slice(from), ...ANIMALS].find(
    (animal) => !seats.some((seat) => seat.token === animal),
  );
  return changeSeat(settings, index, { token });
}

/** Those who stay keep their names and tokens. The computer comes last. */
export function withPlayers(settings: Settings, people: number, computer: boolean): Settings {
  const present = settings.seats.filter(({ kind }) => kind === 'person');
  const seats = seatsFor(people, Number(computer)).map((seat, index) =>
    index < people ? (present[index] ?? seat) : seat,
  );
  return { ...settings, seats: withTokens(seats) };
}

export const withGoal = (settings: Settings, goal: number): Settings => ({
  ...settings,
  rules: raceTo(goal),
});

export const longerGoal = ({ goal }: RuleSet): number | undefined =>
  YOUNG_GOALS.find((each) => each > goal);

export const readingOf = ({ reads, taps }: Seat): Reading =>
  !reads ? 'site' : taps ? 'taps' : 'total';

export const readingBy = (reading: Reading): Partial<Seat> => ({
  reads: reading !== 'site',
  taps: reading === 'taps',
});

/**
 * What the faces tapped so far come to. A die that is too small waits for the other, whether or not
 * that will help, or waiting would give the answer.
 */
export function judgeTaps(faces: readonly number[], need: number): 'made' | 'waits' | 'wrong' {
  if (sum(faces) === need) return 'made';
  // A child who tries the wrong die first, and then the right one, has found it.
  if (faces.at(-1) === need) return 'made';
  return faces.length < 2 && sum(faces) < need ? 'waits' : 'wrong';
}

/** A few words for a throw that has landed. */
export function cheer({ reading, dice, need }: Move): string {
  const { young } = words;
  if (reading.kind === 'miss') return young.miss;
  return reading.kind === 'total' ? young.added(dice[0]!, dice[1]!, need) : young.found(need);
}

export function describeHowFar(state: GameState, seat: number, player: Player): string {
  const score = scoreOf(state, seat);
  return score > 0 ? words.young.gotTo(player, score) : words.young.stillLooking(player);
}
