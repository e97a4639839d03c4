import { hourAt, type Move } from '@lib/engine';
import { hasFinished, isHit, makingsOf, needAt, type Counted } from '@lib/rules';
import type { SumBoard, SumScene } from '@lib/sums';
import * as text from '@lib/text';
import { goesNumberByNumber, type Race } from './race';
import { words } from './words';

/** Any more numbers than this are too many for a headline. */
const MOST_NAMED = 4;

export function lighting(board: SumBoard, counted: Counted): SumBoard {
  return { ...board, dice: board.dice.map((die) => ({ ...die, lit: counted[die.which] })) };
}

/** A run takes a step for each number, and one more for the number that ends it. */
export function beatsOfMove(race: Race, { place, reading, rules }: Move): number {
  const { length } = reading.gained;
  if (!goesNumberByNumber(race)) return 1;
  return hasFinished(place + length, rules) ? length : length + 1;
}

function cheer(gained: readonly number[], reached: number, { settings }: Race): string {
  if (settings.counter) return words.move.toHour(hourAt(reached, settings.rules));
  return gained.length > MOST_NAMED ? words.move.run(gained.length) : words.move.crossOff(gained);
}

/** What a throw did, from the scene of its total. */
export function moveScene(sum: SumScene, move: Move, race: Race): SumScene {
  const { place, dice, rules, reading } = move;
  const runOf = (gained: readonly number[]): SumBoard['run'] =>
    rules.run && gained.length > 0 ? { dice, gained: [...new Set(gained)] } : undefined;

  if (!isHit(reading) || !goesNumberByNumber(race)) {
    const { gained, counted } = reading;
    return {
      ...sum,
      headline: isHit(reading) ? cheer(gained, place + gained.length, race) : words.move.miss,
      line: text.explainThrow(place, dice, rules),
      board: { ...lighting(sum.board, counted), run: runOf(gained) },
    };
  }

  const gained = reading.gained.slice(0, race.beat + 1);
  const reached = place + gained.length;
  const next = needAt(reached, rules);
  const run = runOf(gained);
  if (race.beat >= gained.length) {
    const line = text.explainThrow(reached, dice, rules);
    return {
      ...sum,
      headline: words.move.stillNeed(next),
      line,
      board: { ...lighting(sum.board, []), run },
    };
  }

  const { number, counted } = makingsOf({ gained }, dice).at(-1)!;
  const whole = sum.board.step!;
  const step = {
    ...whole,
    terms: whole.terms.filter(({ which }) => counted[which]),
    total: number,
  };
  const finished = hasFinished(reached, rules);
  return {
    ...sum,
    headline: cheer([number], reached, race),
    line: finished ? words.move.last : words.move.sameDice(next),
    forward: finished ? sum.forward : words.forward.findOut,
    board: { ...lighting(sum.board, counted), step, run },
  };
}
