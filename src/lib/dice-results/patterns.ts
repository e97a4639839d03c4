// What numbers can look like when they are not results. None of this ever chooses a reading.
import { TOTALS, sum } from '@lib/rules';

type Numbers = readonly number[];

export const countsUp = (numbers: Numbers): boolean =>
  numbers.every((each, at) => at === 0 || each === numbers[at - 1]! + 1);

/** In proportion to the ways of making each total, to the nearest throw. */
export function followsTheory(counts: Numbers, totals: Numbers = TOTALS): boolean {
  const ways = totals.map((total) => Math.max(0, 6 - Math.abs(total - 7)));
  const scale = sum(counts) / sum(ways);
  return (
    totals.length > 4 &&
    scale > 0.6 &&
    counts.every((count, at) => Math.abs(count - scale * ways[at]!) < 0.75)
  );
}

export const neverFalls = (numbers: Numbers): boolean =>
  numbers.length > 8 &&
  numbers.at(-1)! > numbers[0]! + 4 &&
  numbers.every((each, at) => at === 0 || each >= numbers[at - 1]!);

/** Eleven throws, unlike eleven counts, are no smaller at the ends than in the middle. */
export function couldBeThrows(counts: Numbers): boolean {
  const [ends, middle] = [[...counts.slice(0, 2), ...counts.slice(-2)], counts.slice(4, 7)];
  return (
    counts.every((count) => TOTALS.includes(count)) && sum(ends) / 4 > (0.55 * sum(middle)) / 3
  );
}

/** The places of the lines that add up those before them or after them, since the last that did. */
export function addersAmong(lines: readonly Numbers[]): Set<number> {
  const found = new Set<number>();
  for (const order of [[...lines.keys()], [...lines.keys()].reverse()]) {
    const none = (): number[] => lines[0]!.map(() => 0);
    let [all, run, length] = [none(), none(), 0];
    for (const at of order.filter((each) => !found.has(each))) {
      const line = lines[at]!;
      // A sum that was worked out by hand may have a slip or two in it.
      const slips = line.length > 8 ? Math.floor(sum(line) / 20) : 0;
      const equals = (sums: Numbers): boolean =>
        sum(line.map((each, place) => Math.abs(each - sums[place]!))) <= slips && sum(line) > 0;
      // One number often equals the sum of the last few by chance.
      const mayAdd = line.length > 1 || order[0] === 0 || at === 0;
      if ((mayAdd && length > 1 && equals(run)) || (length === 0 && equals(all))) {
        found.add(at);
        [run, length] = [none(), 0];
      } else {
        [all, run] = [all, run].map((sums) => sums.map((each, place) => each + line[place]!)) as [
          number[],
          number[],
        ];
        length++;
      }
    }
  }
  return found;
}

export const isMeanOf = (value: number, numbers: Numbers): boolean =>
  Math.abs(value - sum(numbers) / numbers.length) <= 0.5;

export function isStatisticOf(value: number, numbers: Numbers): boolean {
  const sorted = [...numbers].sort((one, other) => one - other);
  const [least, most] = [sorted[0]!, sorted.at(-1)!];
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  const exact = [sum(numbers), numbers.length, least, most, most - least];
  return (
    numbers.length > 1 &&
    (exact.includes(value) || isMeanOf(value, numbers) || isMeanOf(value, middle))
  );
}

/** The last two are the least and the most of the rest. */
export function endsInExtremes(numbers: Numbers): boolean {
  const rising = (some: Numbers): number[] => [...some].sort((one, other) => one - other);
  const [rest, last] = [rising(numbers.slice(0, -2)), rising(numbers.slice(-2))];
  return rest[0] === last[0] && rest.at(-1) === last[1];
}
