import * as v from 'valibot';
import { device, type Store } from '@lib/platform';
import { TOTAL_RANGE } from '@lib/rules';
import {
  diceSchema,
  newestFirst,
  replays,
  settingsSchema,
  throwSchema,
  wholeSchema,
  type Resumable,
} from '@lib/saves';
import { ACTIVITY_KEYS, PICTURES, SUM_KINDS } from './choices';
import type { Lesson } from './lesson';
import { RACE_STAGES, raceEvents, viewRace } from './race';

/** Enough for every step of a lesson plan to have its own link. */
const KEPT = 12;

export interface SavedLesson extends Lesson, Resumable {}

// Far beyond any lesson, and small enough that a damaged count cannot hang the page.
const steps = wholeSchema({ min: 0, max: 20_000 });

const raceSchema = v.object({
  settings: settingsSchema,
  dice: diceSchema,
  chosen: v.record(v.string(), throwSchema),
  throws: steps,
  stage: v.picklist(RACE_STAGES),
  stopped: v.boolean(),
  showsTally: v.optional(v.boolean()),
});

const lessonSchema = v.object({
  id: v.string(),
  savedAt: v.number(),
  left: v.optional(v.boolean()),
  replaced: v.optional(v.string()),
  activity: v.picklist(ACTIVITY_KEYS),
  picture: v.picklist(PICTURES),
  flash: v.boolean(),
  readsAloud: v.boolean(),
  swapped: v.optional(v.boolean()),
  race: raceSchema,
  practice: v.object({
    kind: v.picklist(SUM_KINDS),
    dice: diceSchema,
    sums: v.array(v.object({ kind: v.picklist(SUM_KINDS), dice: throwSchema })),
    step: steps,
  }),
  hunt: v.object({
    steps: v.array(v.object({ total: wholeSchema(TOTAL_RANGE), found: v.array(throwSchema) })),
    at: steps,
  }),
});

function isPossible({ race, practice, hunt }: Lesson): boolean {
  return (
    replays(race.settings, raceEvents(race)) &&
    (race.stage !== 'result' || viewRace(race).after.ending !== undefined) &&
    practice.step <= practice.sums.length * 2 &&
    hunt.at < hunt.steps.length
  );
}

export const savedLessons: Store<SavedLesson> = device.vault.open({
  name: 'lesson',
  schema: v.pipe(
    lessonSchema,
    v.check((lesson) => isPossible(lesson)),
  ),
});

/** Forgets the oldest lessons, and returns the latest one that was left in the middle of a race. */
export function tidyLessons(): SavedLesson | undefined {
  const all = savedLessons.readAll().sort(newestFirst);
  for (const { id } of all.splice(KEPT)) savedLessons.remove(id);
  return all.find(({ race, left }) => !left && race.throws > 0 && !viewRace(race).over);
}
