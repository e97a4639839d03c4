import * as v from 'valibot';
import type { Device, Format } from '@lib/platform';
import { contentOf, isTooLarge, OWN_LESSONS, type OwnLesson } from './own-lesson';

const MOST_UNDONE = 50;
/** Milliseconds of rest after which more typing in one field is another change. */
const PAUSE = 5000;

type Trail = Record<'undo' | 'redo', OwnLesson[]>;

/** Kept by the tab, so that a change can be undone after the lesson has been tried out. */
const TRAILS: Format<Trail> = {
  name: 'own-lesson-undo',
  schema: v.object({ undo: v.array(OWN_LESSONS.schema), redo: v.array(OWN_LESSONS.schema) }),
};

export interface Editing {
  /** As it is stored, whichever tab changed it last. Undefined once it has been deleted. */
  lesson(): OwnLesson | undefined;
  /** Saves a change, unless it would pass a limit. A run of typing in one `field` is undone as one. */
  change(make: (lesson: OwnLesson) => OwnLesson, field?: string): boolean;
  can(way: keyof Trail): boolean;
  go(way: keyof Trail): void;
}

export function editLesson(device: Device, id: string): Editing {
  const store = device.vault.open(OWN_LESSONS);
  const trails = device.tabVault.open(TRAILS);
  const trail = (): Trail => trails.read(id) ?? { undo: [], redo: [] };
  const save = (lesson: OwnLesson): void => store.write({ ...lesson, changedAt: device.now() }, id);
  let last: { field?: string; at: number } | undefined;

  return {
    lesson: () => store.read(id),
    change(make, field) {
      const before = store.read(id);
      const after = before && make(before);
      if (!after || !v.is(OWN_LESSONS.schema, after) || isTooLarge(after)) return false;
      if (contentOf(after) === contentOf(before)) return true;
      const goesOn = field && last?.field === field && device.now() - last.at < PAUSE;
      if (!goesOn)
        trails.write({ undo: [...trail().undo, before].slice(-MOST_UNDONE), redo: [] }, id);
      last = { field, at: device.now() };
      save(after);
      return true;
    },
    can: (way) => trail()[way].length > 0,
    go(way) {
      const [now, held] = [store.read(id), trail()];
      const then = held[way].at(-1);
      if (!now || !then) return;
      const other = way === 'undo' ? 'redo' : 'undo';
      trails.write({ ...held, [way]: held[way].slice(0, -1), [other]: [...held[other], now] }, id);
      last = undefined;
      save(then);
    },
  };
}

export function deleteLesson(device: Device, id: string): void {
  device.vault.open(OWN_LESSONS).remove(id);
  device.tabVault.open(TRAILS).remove(id);
}
