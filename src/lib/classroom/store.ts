import * as v from 'valibot';
import { sum, TOTAL_RANGE } from '@lib/rules';
import {
  diceSchema,
  MARK_SCHEMAS,
  settingsSchema,
  throwSchema,
  wholeSchema,
  type SaveKind,
} from '@lib/saves';
import { ACTIVITIES } from './activities';
import { ACTIVITY_KEYS, PICTURES, SUM_KINDS } from './choices';
import type { Lesson } from './lesson';
import { RACE_STAGES, viewRace } from './race';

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
  ...MARK_SCHEMAS,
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

/** Viewing a race that went on after its end throws, which marks it as damaged too. */
function isPossible({ race, practice, hunt }: Lesson): boolean {
  return (
    (viewRace(race).after.ending !== undefined || race.stage !== 'result') &&
    practice.step <= practice.sums.length * 2 &&
    hunt.at < hunt.steps.length
  );
}

const workOf = (lesson: Lesson): { steps: number; told: string }[] =>
  Object.values(ACTIVITIES)
    .flatMap(({ work }) => work(lesson) ?? [])
    .filter(({ steps }) => steps > 0);

export const LESSONS: SaveKind<Lesson> = {
  format: {
    name: 'lesson',
    schema: v.pipe(
      lessonSchema,
      v.check((lesson) => isPossible(lesson)),
    ),
  },
  // Enough for every step of a lesson plan to have its own link.
  kept: 12,
  workIn: (lesson) => sum(workOf(lesson).map(({ steps }) => steps)),
  describe: (lesson) => workOf(lesson)[0]?.told ?? '',
};

/** Only a race has an end still to reach, so only a race is offered without being asked for. */
export function hasRaceToFinish(lesson: Lesson): boolean {
  return !!ACTIVITIES.race.work(lesson)?.steps;
}
