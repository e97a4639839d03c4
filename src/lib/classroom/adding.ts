import { createGenerator, pick, type DiceSource } from '@lib/game';
import { ALL_THROWS, indexOfThrow, isStandardThrow, totalOf, type Throw } from '@lib/rules';
import type { SumKind } from './choices';

const upTo = (most: number) => (dice: Throw) => totalOf(dice) <= most;

/** The throws that belong to each kind of sum. */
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

/** With `one`, only the first die is shown. With `missing`, the second is the unknown. */
export interface Sum {
  readonly kind: SumKind;
  readonly dice: Throw;
}

/** "Add the dice": sums, each asked and then answered. */
export interface Adding {
  /** The kind of the sums still to come. */
  readonly kind: SumKind;
  readonly dice: DiceSource;
  readonly sums: readonly Sum[];
  /** 0 before the first throw; then odd while a sum is asked, and even once it is answered. */
  readonly step: number;
}

export function createAdding(kind: SumKind, dice: DiceSource): Adding {
  return { kind, dice, sums: [], step: 0 };
}

const sumsSeen = ({ sums, step }: Adding): readonly Sum[] => sums.slice(0, Math.ceil(step / 2));

export function currentSum(adding: Adding): Sum | undefined {
  return sumsSeen(adding).at(-1);
}

function drawSum({ kind, dice, sums }: Adding): Sum {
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

export function addingForward(adding: Adding): Adding {
  const { sums, step } = adding;
  const drawn = step < sums.length * 2 ? sums : [...sums, drawSum(adding)];
  return { ...adding, sums: drawn, step: step + 1 };
}

export function addingBack(adding: Adding): Adding | undefined {
  return adding.step > 0 ? { ...adding, step: adding.step - 1 } : undefined;
}

/** Puts these dice on the table: as the next sum, or in place of one not yet answered. */
export function chooseSum(adding: Adding, dice: Throw): Adding {
  const answered = adding.sums.slice(0, Math.floor(adding.step / 2));
  const sums = [...answered, { kind: adding.kind, dice }];
  return { ...adding, sums, step: sums.length * 2 - 1 };
}

export function changeSumKind(adding: Adding, kind: SumKind): Adding {
  return { ...adding, kind, sums: sumsSeen(adding) };
}

/** The numbers being added. */
export function addendsOf({ kind, dice }: Sum): readonly number[] {
  return kind === 'one' ? [dice[0]] : dice;
}
