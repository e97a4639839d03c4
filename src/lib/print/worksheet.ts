// Links to worksheets are printed and bookmarked, so a level and a seed must always give the same
// questions. Anything here that changes what is drawn, or in what order, breaks that promise.
import { createGenerator, pick, type Generator } from '@lib/engine';
import {
  ALL_THROWS,
  assertWithin,
  FACES,
  numbersFrom,
  readThrow,
  STANDARD_RULES,
  totalOf,
  type Face,
  type ReadingKind,
  type Throw,
} from '@lib/rules';
import { draw } from './draw';

export const WORKSHEET_LEVELS: readonly number[] = [1, 2, 3];

/** A throw to rule on, for a player who needs `need`. */
export interface HitOrMiss {
  readonly need: number;
  readonly dice: Throw;
}

export type SumTask = 'countAll' | 'countOn' | 'doubles' | 'makeTen' | 'missing';

/** Questions only: every answer is worked out from the dice by the rules library. */
export type WorksheetPart =
  | { readonly task: 'howMany'; readonly faces: readonly Face[] }
  | { readonly task: SumTask; readonly throws: readonly Throw[] }
  | { readonly task: 'allWays'; readonly total: number }
  | { readonly task: 'hitOrMiss'; readonly questions: readonly HitOrMiss[] };

type PartMaker = (generator: Generator) => WorksheetPart;

const totalling = (min: number, max: number): Throw[] =>
  ALL_THROWS.filter((dice) => totalOf(dice) >= min && totalOf(dice) <= max);

/** One die is clearly the bigger, and the other is at most three hops. */
const COUNT_ON_THROWS = ALL_THROWS.filter(
  (dice) => Math.abs(dice[0] - dice[1]) > 1 && Math.min(...dice) <= 3,
);

const howMany: PartMaker = (generator) => ({ task: 'howMany', faces: draw(generator, FACES) });

const sums =
  (task: SumTask, throws: readonly Throw[], count: number): PartMaker =>
  (generator) => ({ task, throws: draw(generator, throws, count) });

/** Each double is followed by the near double that it helps with. */
const doubles: PartMaker = (generator) => ({
  task: 'doubles',
  throws: draw(generator, FACES, 4).flatMap((face): Throw[] => [
    [face, face],
    [face, face === 6 ? 5 : ((face + 1) as Face)],
  ]),
});

/** One throw that just fills a ten frame, then two that spill over. */
const makeTen: PartMaker = (generator) => ({
  task: 'makeTen',
  throws: [pick(generator, totalling(10, 10)), ...draw(generator, totalling(11, 12), 2)],
});

const allWays: PartMaker = (generator) => ({
  task: 'allWays',
  total: pick(generator, numbersFrom(5, 9)),
});

/** A question of each kind, and a spare, so that the last answer cannot be guessed. */
const hitOrMiss =
  (needs: readonly number[], throws: readonly Throw[]): PartMaker =>
  (generator) => {
    const kinds: ReadingKind[] = ['single', 'total', 'miss'];
    const questions: HitOrMiss[] = [];
    for (const kind of [...kinds, pick<ReadingKind>(generator, ['total', 'miss'])]) {
      const fitting = needs
        .flatMap((need) => throws.map((dice) => ({ need, dice })))
        .filter(({ need, dice }) => readThrow(need, dice, STANDARD_RULES).kind === kind)
        // A miss has to be close, or it can be spotted without adding.
        .filter(({ need, dice }) => kind !== 'miss' || Math.abs(totalOf(dice) - need) === 1)
        .filter(({ need, dice }) =>
          questions.every((asked) => asked.need !== need && asked.dice !== dice),
        );
      questions.push(pick(generator, fitting));
    }
    return { task: 'hitOrMiss', questions: draw(generator, questions) };
  };

const LEVELS: readonly (readonly PartMaker[])[] = [
  [howMany, sums('countAll', totalling(2, 6), 9), hitOrMiss(numbersFrom(2, 6), totalling(2, 6))],
  [sums('countOn', COUNT_ON_THROWS, 8), doubles, hitOrMiss(numbersFrom(4, 9), totalling(2, 10))],
  [
    makeTen,
    sums('missing', totalling(7, 12), 4),
    allWays,
    hitOrMiss(numbersFrom(6, 12), ALL_THROWS),
  ],
];

export function createWorksheet(level: number, seed: number): WorksheetPart[] {
  assertWithin('The level', level, { min: 1, max: LEVELS.length });
  const generator = createGenerator(seed, level);
  return LEVELS[level - 1]!.map((makePart) => makePart(generator));
}

/** A sheet number other than this one, short enough to read off the paper and type. */
export function newWorksheetSeed(
  current: number,
  generator: Generator = createGenerator(),
): number {
  const others = numbersFrom(1, 9999).filter((seed) => seed !== current);
  return pick(generator, others);
}
