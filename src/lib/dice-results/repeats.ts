import { sum } from '@lib/rules';
import type { ClassResult } from './pool';
import type { Batch, Entry } from './store';

/** Two pairs' tallies of this many throws are almost never the same. */
const TELLING_THROWS = 12;

/**
 * Those of `results` that seem to be here already. Equal waits are common, so a wait counts only
 * with the same name, or along with all the others that it came in with.
 */
export function findRepeats(
  results: readonly ClassResult[],
  entries: readonly Entry[],
): Set<ClassResult> {
  const isTelling = ({ values }: ClassResult): boolean =>
    values.length > 1 && sum(values) >= TELLING_THROWS;
  const keyOf = (result: ClassResult): string =>
    `${isTelling(result) ? '' : result.name}:${result.values}`;
  const waiting = new Map<string, ClassResult[]>();
  for (const result of results) {
    if (!waiting.get(keyOf(result))?.push(result)) waiting.set(keyOf(result), [result]);
  }

  const repeats = new Set<ClassResult>();
  for (const id of new Set(entries.map(({ batch }) => batch))) {
    const batch = entries.filter((entry) => entry.batch === id);
    const whole =
      (batch.length > 2 || batch.length === results.length) &&
      batch.every((entry) => waiting.has(keyOf(entry)));
    for (const entry of batch.filter((each) => whole || each.name || isTelling(each))) {
      const repeat = waiting.get(keyOf(entry))?.shift();
      if (repeat) repeats.add(repeat);
    }
  }
  return repeats;
}

/** The rows of a backup that are no longer here. Those of a batch that is partly here get one beside it. */
export function lackingRows(batches: readonly Batch[], held: readonly Batch[]): Batch[] {
  const originOf = ({ id }: Batch): string => id.split('+')[0]!;
  const here = new Set(
    held.flatMap((batch) => batch.rows.map(({ place }) => `${originOf(batch)} ${place}`)),
  );
  const taken = new Set(held.map(({ id }) => id));
  return batches.flatMap((batch) => {
    const rows = batch.rows.filter(({ place }) => !here.has(`${originOf(batch)} ${place}`));
    let { id } = batch;
    while (taken.has(id)) id += '+';
    taken.add(id);
    return rows.length > 0 ? { ...batch, id, rows } : [];
  });
}
