import type { Move } from '@lib/engine';
import { hasFinished, isHit, makingsOf, needAt, type Counted } from '@lib/rules';
import { listOf } from '@lib/language';
import { aNumber } from '@lib/english';
import * as text from '@lib/text';
import { goesNumberByNumber, type Race } from './race';
import type { SumBoard } from './scene';
import type { SumScene } from './sum-scene';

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
  if (settings.counter) return `Yes! Move to ${text.hourOf(reached, settings.rules)}`;
  if (gained.length > MOST_NAMED) return `Yes! A run of ${gained.length}`;
  return `Yes! Cross off ${listOf(gained)}`;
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
      headline: isHit(reading) ? cheer(gained, place + gained.length, race) : 'Not this time',
      line: text.explainThrow(place, dice, rules),
      board: { ...lighting(sum.board, counted), run: runOf(gained) },
    };
  }

  const gained = reading.gained.slice(0, race.beat + 1);
  const reached = place + gained.length;
  const next = aNumber(needAt(reached, rules));
  const run = runOf(gained);
  if (race.beat >= gained.length) {
    const line = text.explainThrow(reached, dice, rules);
    return {
      ...sum,
      headline: `We still need ${next}`,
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
    line: finished ? 'That is the last number.' : `Can the same dice make ${next}?`,
    forward: finished ? sum.forward : 'Find out',
    board: { ...lighting(sum.board, counted), step, run },
  };
}
