import {
  applyEvent,
  createDice,
  isThrown,
  newId,
  sameGame,
  type DiceSource,
  type GameState,
  type Move,
  type OpeningThrow,
  type Settings,
} from '@lib/engine';
import { numbersFrom, type AnyThrow } from '@lib/rules';
import type { Drawing } from '@lib/sums';
import { stateAfter, throwOf, type Fate } from './race-states';

/** How far the class has got with the throw on the table. */
export const RACE_STAGES = ['think', 'total', 'check', 'move', 'result'] as const;
export type RaceStage = (typeof RACE_STAGES)[number];

const orderOf = (stage: RaceStage): number => RACE_STAGES.indexOf(stage);

/** A team race. Its dice are fixed by position, so stepping back and forward only moves a cursor. */
export interface Race extends Fate, Drawing {
  /** Another for each new race, so that whatever saves them can keep the last. */
  readonly id: string;
  /** Throws made, counting the one on the table. */
  readonly throws: number;
  readonly stage: RaceStage;
  /** The step within the stage, from 0, where it has several. */
  readonly beat: number;
  /** "Finish now" was pressed at this step. */
  readonly stopped: boolean;
  /** The tally covers the table, until the next press either way puts it away. */
  readonly showsTally?: boolean;
}

export function createRace(
  settings: Settings,
  { picture, look }: Drawing,
  dice: DiceSource = createDice(),
): Race {
  const start = { chosen: {}, throws: 0, stage: 'move', beat: 0, stopped: false } as const;
  return { id: newId(), settings, dice, picture, look, ...start };
}

/** Dice that nobody has seen yet are kept, because a link may have chosen them. */
export function restartRace(race: Race, settings: Settings = race.settings): Race {
  return createRace(settings, race, race.throws === 0 ? race.dice : undefined);
}

/** A class can pick up real dice, or put them down, in the middle of a race. */
export function needsNewRace({ settings: now }: Race, wanted: Settings): boolean {
  return !sameGame({ ...wanted, realDice: now.realDice }, now);
}

/**
 * Takes on as much of these settings as a race can: names, pace and the like. Once they need a
 * new race, the names are that one's, and this keeps the teams that it `had`.
 */
export function withSettings(race: Race, wanted: Settings, had: Settings['seats']): Race {
  const { rules, start } = race.settings;
  const seats = needsNewRace(race, wanted) ? had : wanted.seats;
  return { ...race, settings: { ...wanted, rules, start, seats } };
}

export interface RaceView {
  /** The game as the class may see it. */
  readonly shown: GameState;
  /** The game before and after the throw on the table is played. */
  readonly before: GameState;
  readonly after: GameState;
  readonly thrown?: Move | OpeningThrow;
  readonly made: readonly number[];
  readonly over: boolean;
}

/** The class finds each number of a run for itself, unless the pace is quick. */
export function goesNumberByNumber({ settings }: Race): boolean {
  return !!settings.rules.run && settings.pace !== 'quick';
}

/** The numbers that the class has seen the throw on the table make. */
function madeSoFar(race: Race, thrown: RaceView['thrown']): readonly number[] {
  if (thrown?.type !== 'move' || orderOf(race.stage) < orderOf('move')) return [];
  const partly = race.stage === 'move' && goesNumberByNumber(race);
  return thrown.reading.gained.slice(0, partly ? race.beat + 1 : undefined);
}

function partWayThrough(game: GameState, made: number): GameState {
  const places = game.places.map((place, seat) => (seat === game.seat ? place + made : place));
  return { ...game, places, throwsTaken: game.throwsTaken + 1 };
}

export function viewRace(race: Race): RaceView {
  const before = stateAfter(race, Math.max(0, race.throws - 1));
  const after = stateAfter(race, race.throws);
  const thrown = after.log.find(isThrown);
  const made = madeSoFar(race, thrown);
  const whole = thrown?.type !== 'move' || made.length === thrown.reading.gained.length;
  const moved = whole ? after : partWayThrough(before, made.length);
  // A race that is stopped ends on what the clocks show, whatever lies on the table.
  const played = orderOf(race.stage) < orderOf('move') ? before : moved;
  return {
    shown: race.stopped && !played.ending ? applyEvent(played, { type: 'stop' }) : played,
    before,
    after,
    thrown,
    made,
    over: race.stopped || race.stage === 'result',
  };
}

function stagesOf(race: Race, { thrown, after }: RaceView): RaceStage[] {
  if (!thrown) return [];
  const brisk = race.settings.pace === 'quick' || thrown.type === 'opening';
  return RACE_STAGES.filter((stage) =>
    stage === 'result' ? after.ending : !brisk || stage === 'think' || stage === 'move',
  );
}

/** How many steps a race's present stage has. */
type CountBeats = (race: Race) => number;

export function raceForward(race: Race, beatsIn: CountBeats): Race | undefined {
  if (race.showsTally) return { ...race, showsTally: false };
  const view = viewRace(race);
  if (view.over) return undefined;
  if (race.beat + 1 < beatsIn(race)) return { ...race, beat: race.beat + 1 };
  const stage = stagesOf(race, view).find((each) => orderOf(each) > orderOf(race.stage));
  return { ...race, beat: 0, ...(stage ? { stage } : { throws: race.throws + 1, stage: 'think' }) };
}

export function raceBack(race: Race, beatsIn: CountBeats): Race | undefined {
  if (race.showsTally) return { ...race, showsTally: false };
  if (race.stopped) return { ...race, stopped: false };
  if (race.throws === 0) return undefined;
  const beat = Math.min(race.beat, beatsIn(race) - 1);
  if (beat > 0) return { ...race, beat: beat - 1 };
  const stages = stagesOf(race, viewRace(race));
  const stage = stages.filter((each) => orderOf(each) < orderOf(race.stage)).at(-1);
  const back: Race = stage
    ? { ...race, stage }
    : { ...race, throws: race.throws - 1, stage: 'move' };
  return { ...back, beat: beatsIn(back) - 1 };
}

/**
 * Sets the next throw, and makes it at once if a throw is due. Dice whose total has not been
 * shown yet are replaced instead, which is how a mistyped throw is corrected.
 */
export function chooseRaceThrow(race: Race, dice: AnyThrow, beatsIn: CountBeats): Race {
  const index = race.stage === 'think' ? race.throws - 1 : race.throws;
  const set = { ...race, showsTally: false, chosen: { ...race.chosen, [index]: dice } };
  if (race.stage === 'think') return { ...set, beat: 0 };
  const next = raceForward(set, beatsIn);
  return next && next.throws > race.throws ? next : set;
}

/** A throw that was chosen ahead of its turn. */
export function queuedThrow({ chosen, throws }: Race): AnyThrow | undefined {
  return chosen[throws];
}

export function unqueueThrow(race: Race): Race {
  const kept = Object.entries(race.chosen).filter(([index]) => Number(index) !== race.throws);
  return { ...race, chosen: Object.fromEntries(kept) };
}

/** The throws whose totals the class has been shown. */
export function revealedThrows(race: Race): AnyThrow[] {
  const throws = numbersFrom(0, race.throws - 1).map((index) => throwOf(race, index));
  return race.stage === 'think' ? throws.slice(0, -1) : throws;
}
