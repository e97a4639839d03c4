export interface Range {
  readonly min: number;
  readonly max: number;
}

export function isWithin(value: unknown, { min, max }: Range): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

/** Why a value is not in its range, or undefined when it is. */
export function whyNotWithin(name: string, value: unknown, range: Range): string | undefined {
  if (isWithin(value, range)) return undefined;
  const bounds =
    range.max === Infinity ? `of ${range.min} or more` : `from ${range.min} to ${range.max}`;
  return `${name} must be a whole number ${bounds}, not ${String(value)}.`;
}

export function refuseIf(reason: string | undefined): void {
  if (reason) throw new RangeError(reason);
}

export function assertWithin(name: string, value: unknown, range: Range): void {
  refuseIf(whyNotWithin(name, value, range));
}

/** The whole numbers from `first` to `last`, both included. */
export function numbersFrom(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** As `findLastIndex`, which the oldest browsers lack. */
export function lastIndexWhere<T>(items: readonly T[], test: (item: T) => unknown): number {
  let index = items.length - 1;
  while (index >= 0 && !test(items[index]!)) index--;
  return index;
}
