import { chancesOfTotals, waitDistribution } from '@lib/probability';
import { FACES, isWithin, sum, TOTALS } from '@lib/rules';
import { meansNumber, RANGES } from './cells';
import type { Column, Way } from './columns';
import { textOf } from './grid';

// A way's cost is how surprising it makes the sheet: minus the log of the chance of its numbers.

/** No value costs more than this, so that one slip rules no way out. */
const SLIP = 9;
/** For each number that a way leaves out, and for a blank column that it does not count. */
const STRAY = 5;
/** Let off for each column whose heading agrees with its role. */
const HEADED = 8;
/** A way is dropped only if another makes the sheet this many times as likely. */
const CLEARLY = 100_000;

const CHANCES = chancesOfTotals();
const chanceOf = (total: number): number => CHANCES[TOTALS.indexOf(total)] ?? 0;
const chanceOfFace = (face: number): number => Number(isWithin(face, RANGES.die)) / FACES.length;
const valuesOf = ({ cells }: Column): number[] =>
  cells.map(({ text, value }) => (text ? value : 0));

function throwsCost({ cells }: Column, chance: (value: number) => number): number {
  return sum(cells.map(({ text, value }) => (text ? Math.min(SLIP, -Math.log(chance(value))) : 0)));
}

/** How far a tally is from the shape of two dice: the multinomial, by Stirling's formula. */
function tallyCost(totals: readonly number[], counts: readonly number[]): number {
  const tally = TOTALS.map((total) => sum(counts.filter((n, at) => totals[at] === total && n > 0)));
  const costs = tally.map((seen, at) => {
    const expected = sum(tally) * CHANCES[at]!;
    const spread = seen && seen * Math.log(seen / expected) + Math.log(2 * Math.PI * seen) / 2;
    return Math.min(SLIP, expected - seen + spread);
  });
  const slips = counts.filter((n, at) => n !== 0 && !(n > 0 && chanceOf(totals[at]!)));
  // Part of a tally, or one of loaded dice, may have any shape, so long as its counts are modest.
  const anyShape = STRAY + sum(counts.map((n) => 1 + Math.log(1 + Math.abs(n || 0))));
  return Math.min(Math.log(1 + sum(tally)) / 2 + sum(costs), anyShape) + SLIP * slips.length;
}

/** The totals of a table come in order, up or down. They repeat only as the next table starts. */
function listingCost({ numbers }: Column, width: number): number {
  const step = numbers[0]! > numbers.at(-1)! ? -1 : 1;
  const costs = numbers.map((total, at) => {
    if (total === numbers[at - 1]! + step) return 0;
    return numbers.indexOf(total) < at ? width * SLIP : Math.log(TOTALS.length);
  });
  return sum(costs);
}

/** Counts across each row, where a total with no column is one that was cut off. */
function countsCost(roles: Way['roles']): number {
  const columns = TOTALS.map((total) => roles[total]?.map(valuesOf)[0]);
  const rows = columns.find(Boolean)?.map((_, row) => columns.map((counts) => counts?.[row] ?? 0));
  const cutOff = (STRAY / 2) * columns.filter((counts) => !counts).length;
  return rows ? cutOff + sum(rows.map((counts) => tallyCost(TOTALS, counts))) : 0;
}

function costOf({ roles, all }: Way): number {
  const { total = [], frequency = [], die = [] } = roles;
  const used = new Set(Object.values(roles).flat());
  const left = all.filter((column) => !used.has(column));
  const strays = left.flatMap(({ role, cells }) => (role === 'values' ? cells : []));
  const headed = [...used].filter((column) => roles[column.kind]?.includes(column));
  return sum([
    STRAY * strays.filter(meansNumber).length,
    left.some(({ cells }) => !textOf(cells)) ? STRAY : 0,
    -HEADED * headed.length,
    ...die.map((one) => throwsCost(one, chanceOfFace)),
    ...total.map((one) => (frequency[0] ? listingCost(one, used.size) : throwsCost(one, chanceOf))),
    ...frequency.map((one) => tallyCost(valuesOf(total[0]!), valuesOf(one))),
    countsCost(roles),
  ]);
}

/** Short waits can pass for an untidy numbering: 1, 2, 2, 3. */
export function mayBeWaits(column: Column, need: number): boolean {
  const { role, heading, numbers } = column;
  const tidy = numbers.every((value, at) => value === at + 1);
  if (role !== 'numbering' || heading.text || tidy) return false;
  const { chances } = waitDistribution(need);
  return sum(numbers.map((wait) => -Math.log(chances[wait] ?? 0))) < Math.log(CLEARLY);
}

/** The ways to read totals that really fit, with the likeliest first. */
export function likeliest(ways: readonly Way[]): Way[] {
  const ranked = ways.map((way) => ({ ...way, cost: costOf(way) })).sort((a, b) => a.cost - b.cost);
  return ranked
    .filter(({ cost }) => cost < ranked[0]!.cost + Math.log(CLEARLY))
    .filter((way) => way === ranked.find(({ label }) => label === way.label));
}
