export interface Range {
  readonly min: number;
  readonly max: number;
}

export function isWithin(value: unknown, { min, max }: Range): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

export function assertWithin(name: string, value: unknown, range: Range): void {
  if (isWithin(value, range)) return;
  const bounds =
    range.max === Infinity ? `of ${range.min} or more` : `from ${range.min} to ${range.max}`;
  throw new RangeError(`${name} must be a whole number ${bounds}, not ${String(value)}.`);
}

/** The whole numbers from `first` to `last`, both included. */
export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
