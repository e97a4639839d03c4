import * as v from 'valibot';
import type { Device, Store } from '@lib/platform';
import type { Marks, Saved, SaveKind } from './kind';

const MINUTE = 60_000;
const WEEK = 7 * 24 * 60 * MINUTE;

export function newestFirst(one: Marks, other: Marks): number {
  return other.savedAt - one.savedAt;
}

/** The unfinished saves, by their work. A week halves its worth, so old ones make way in time. */
export function worthiestFirst<T>(all: Saved<T>[], kind: SaveKind<T>, now: number): Saved<T>[] {
  const worth = (save: Saved<T>): number =>
    kind.workIn(save) / (1 + Math.max(0, now - save.savedAt) / WEEK);
  return all.filter(worth).sort((one, other) => worth(other) - worth(one));
}

function holdsOf(name: string, { vault }: Device): Store<{ id: string; at: number }> {
  const schema = v.object({ id: v.string(), at: v.number() });
  return vault.open({ name: `open-${name}`, schema });
}

/** A tab's answer whenever another tab saves: this one is still open here. */
export function holdOpen(id: string, name: string, device: Device): void {
  const holds = holdsOf(name, device);
  const at = device.now();
  if (Math.abs(at - (holds.read(id)?.at ?? -Infinity)) > MINUTE) holds.write({ id, at }, id);
}

/** Forgets the saves that are neither open, nor recent, nor among the most worked on. */
export function tidy<T>(kind: SaveKind<T>, device: Device, openHere: string): void {
  const store = device.vault.open(kind.format);
  const holds = holdsOf(kind.format.name, device);
  const all = store.readAll().sort(newestFirst);
  // A tab that did not answer the latest save has closed.
  const lastCall = Math.min(all[0]?.savedAt ?? Infinity, device.now()) - 5 * MINUTE;
  for (const { id, at } of holds.readAll()) if (at < lastCall) holds.remove(id);

  const kept = [
    ...all.slice(0, kind.kept),
    ...worthiestFirst(all, kind, device.now()).slice(0, kind.kept),
    ...holds.readAll(),
  ].map(({ id }) => id);
  for (const { id } of all) if (id !== openHere && !kept.includes(id)) store.remove(id);
}
