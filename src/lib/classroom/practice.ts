import { createGenerator, pick, type DiceSource } from '@lib/game';
import { ALL_THROWS, indexOfThrow, isStandardThrow, totalOf, type Throw } from '@lib/rules';
import type { SumKind } from './choices';

const upTo = (most: number) => (dice: Throw) => totalOf(dice) <= most;

/** The throws that belong to each kind of practice. */
const BELONGS: Record<SumKind, (dice: Throw) => boolean> = {
  one: ([, second]) => second === 1,
  to5: upTo(5),
  to6: upTo(6),
  to10: upTo(10),
  to12: upTo(12),
  doubles: ([first, second]) => first === second,
  nearDoubles: ([first, second]) => Math.abs(first - second) === 1,
  ten: (dice) => totalOf(dice) === 10,
  pastTen: (dice) => totalOf(dice) > 10,
  missing: () => true,
};

export const SUM_KIND_NAMES: Record<SumKind, string> = {
  one: 'One die',
  to5: 'Totals to 5',
  to6: 'Totals to 6',
  to10: 'Totals to 10',
  to12: 'Totals to 12',
  doubles: 'Doubles',
  nearDoubles: 'Near doubles',
  ten: 'Making ten',
  pastTen: 'Past ten',
  missing: 'Missing number',
};

/** With `one`, only the first die is shown. With `missing`, the second is the unknown. */
export interface Sum {
  readonly kind: SumKind;
  readonly dice: Throw;
}

/** "Add the dice": sums, each asked and then answered. */
export interface Practice {
  /** The kind of the sums still to come. */
  readonly kind: SumKind;
  readonly dice: DiceSource;
  readonly sums: readonly Sum[];
  /** 0 before the first throw; then odd while a sum is asked, and even once it is answered. */
  readonly step: number;
}

export function createPractice(kind: SumKind, dice: DiceSource): Practice {
  return { kind, dice, sums: [], step: 0 };
}

const sumsSeen = ({ sums, step }: Practice): readonly Sum[] => sums.slice(0, Math.ceil(step / 2));

export function currentSum(practice: Practice): Sum | undefined {
  return sumsSeen(practice).at(-1);
}

export function isAnswered({ step }: Practice): boolean {
  return step % 2 === 0;
}

function drawSum({ kind, dice, sums }: Practice): Sum {
  // Dealt like cards, so that every throw comes up, and never the same one twice running.
  const all = ALL_THROWS.filter(BELONGS[kind]);
  const dealt = sums.filter((sum) => sum.kind === kind).length % all.length;
  const used = sums.slice(-Math.max(1, dealt)).map((sum) => indexOfThrow(sum.dice));
  const pool = all.filter((each) => !used.includes(indexOfThrow(each)));
  const scripted = dice.script[sums.length];
  return {
    kind,
    dice: isStandardThrow(scripted)
      ? scripted
      : pick(createGenerator(dice.seed, sums.length), pool),
  };
}

export function practiceForward(practice: Practice): Practice {
  const { sums, step } = practice;
  const drawn = step < sums.length * 2 ? sums : [...sums, drawSum(practice)];
  return { ...practice, sums: drawn, step: step + 1 };
}

export function practiceBack(practice: Practice): Practice | undefined {
  return practice.step > 0 ? { ...practice, step: practice.step - 1 } : undefined;
}

/** Puts these dice on the table: as the next sum, or in place of one not yet answered. */
export function chooseSum(practice: Practice, dice: Throw): Practice {
  const answered = practice.sums.slice(0, Math.floor(practice.step / 2));
  const sums = [...answered, { kind: practice.kind, dice }];
  return { ...practice, sums, step: sums.length * 2 - 1 };
}

export function changeSumKind(practice: Practice, kind: SumKind): Practice {
  return { ...practice, kind, sums: sumsSeen(practice) };
}

/** The numbers being added. */
export function addendsOf({ kind, dice }: Sum): readonly number[] {
  return kind === 'one' ? [dice[0]] : dice;
}
