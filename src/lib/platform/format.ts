import * as v from 'valibot';

/** How one kind of value is stored. Its version is 1, and one more for each migration. */
export interface Format<T> {
  readonly name: string;
  /** Of the latest version. Every read is checked against it. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** The first turns version 1 into 2, and so on. One that throws marks the data as damaged. */
  readonly migrations?: readonly ((older: never) => unknown)[];
  /** Makes one value of two that grew apart, for data of which neither copy may be lost. */
  join?(one: T, other: T): T;
}

const envelopeSchema = v.object({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.optional(v.unknown()),
});

/** A value with its version, as it is kept in storage and in backups. */
export function seal<T>(data: T, { migrations = [] }: Format<T>): { format: number; data: T } {
  return { format: migrations.length + 1, data };
}

/** Brings a sealed value of any version up to date. `read` may throw, as `JSON.parse` does. */
export function unseal<T>(
  read: () => unknown,
  { schema, migrations = [] }: Format<T>,
): [T] | 'damaged' | 'newer' {
  try {
    const { format, data } = v.parse(envelopeSchema, read());
    if (format > migrations.length + 1) return 'newer';
    const latest = migrations.slice(format - 1).reduce((old, next) => next(old as never), data);
    return [v.parse(schema, latest)];
  } catch {
    return 'damaged';
  }
}
