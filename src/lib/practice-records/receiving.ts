import { unseal, type Device } from '@lib/platform';
import { CLASS_IN_USE, tagOf } from '@lib/practice';
import { receiveClass, type Answers, type Arrival } from './arrival';
import { changesOf, type Changes } from './changes';
import { readEveryClass } from './classes';
import type { HandOver, Refusal } from './hand-over';
import { forgetLastMerge, keepLastMerge, wayBack } from './last-merge';
import { notePart, settleGatherings, type Gathering } from './parts';
import type { AlsoKept } from './sending';

/** All that adding a hand-over does. */
export interface Receipt {
  readonly arrivals: readonly (Arrival & { readonly changes?: Changes })[];
  /** What is new of each other store. */
  readonly others: readonly {
    readonly kept: AlsoKept;
    readonly values: readonly { id: string }[];
  }[];
  /** The parts that have come, this one included. */
  readonly gathering?: Gathering;
  /** Sets done on the sender that are in none of the parts, and not here. */
  readonly neverArrived: number;
  /** The teacher has something to answer. */
  readonly open: boolean;
  readonly changesAnything: boolean;
}

/** A backup is refused whole if any of it cannot be read. */
export function checkStores(
  handOver: HandOver,
  alsoKept: readonly AlsoKept[],
): Refusal | undefined {
  for (const [name, values] of Object.entries(handOver.stores ?? {})) {
    const format = alsoKept.find((each) => each.format.name === name)?.format;
    const opened = values.map((value) => (format ? unseal(() => value, format) : 'newer'));
    const refusal = opened.find((each) => typeof each === 'string');
    if (refusal) return refusal;
  }
  return undefined;
}

function receiveOthers(
  device: Device,
  { stores = {} }: HandOver,
  kept: AlsoKept,
): { id: string }[] {
  const store = device.vault.open(kept.format);
  const backedUp = (stores[kept.format.name] ?? [])
    .map((sealed) => unseal(() => sealed, kept.format))
    .flatMap((opened) => (typeof opened === 'string' ? [] : opened));
  const values = backedUp.length > 0 ? kept.lacking(backedUp, store.readAll()) : [];
  for (const value of values) store.write(value, value.id);
  return values;
}

function receive(
  device: Device,
  handOver: HandOver,
  answers: readonly Answers[],
  alsoKept: readonly AlsoKept[],
): Receipt {
  const { classes, part, inUse } = handOver;
  // Only a device with no class, and nothing of its own, takes up the class that has arrived.
  const unused = readEveryClass(device).length === 0;
  const arrivals = classes.map((record, at) => {
    const arrival = receiveClass(device, record, answers[at] ?? {}, classes.length === 1);
    return { ...arrival, changes: changesOf(arrival) };
  });
  const others = alsoKept
    .map((kept) => ({ kept, values: receiveOthers(device, handOver, kept) }))
    .filter(({ values }) => values.length > 0);

  const main = arrivals.find(({ from }) => from.id === inUse) ?? arrivals[0];
  if (unused && main?.after) device.vault.open(CLASS_IN_USE).write(main.after.register.id);

  for (const { after } of part ? [] : arrivals)
    if (after) settleGatherings(device, after.register.id, after.sets);
  const after = arrivals[0]?.after;
  const gathering = part && after && notePart(device, after.register.id, part);
  const complete = gathering && gathering.have.length === gathering.of;
  const held = after?.sets.filter((set) => tagOf(set) === part?.tag).length ?? 0;
  return {
    arrivals,
    others,
    gathering,
    neverArrived: complete ? Math.max(0, part.done - held) : 0,
    open: arrivals.some(({ open }) => open),
    changesAnything: others.length > 0 || arrivals.some(({ changes }) => changes?.any),
  };
}

/** The merge itself, tried and then forgotten, so that it can do nothing that was not shown. */
export function previewHandOver(...given: Parameters<typeof receive>): Receipt {
  return given[0].vault.rehearse(() => receive(...given));
}

/** Undefined if it could not be stored, and then nothing has changed. */
export function acceptHandOver(...given: Parameters<typeof receive>): Receipt | undefined {
  const [device, { part }] = given;
  const before = readEveryClass(device);
  let receipt!: Receipt;
  const saved = device.vault.together(() => {
    receipt = receive(...given);
    if (receipt.changesAnything) forgetLastMerge(device);
  });
  if (!saved) return undefined;
  const added = receipt.others.map(
    ({ kept, values }) => [kept.format.name, values.map(({ id }) => id)] as const,
  );
  // Apart from the merge, so that a backup that only just fits still opens.
  if (receipt.changesAnything)
    keepLastMerge(device, wayBack(device, before, Object.fromEntries(added), part));
  return receipt;
}
