import * as v from 'valibot';
import { ADDENDS, LARGEST_TOTAL } from '@lib/addition';
import { isThrowWith, kitOf, sum } from '@lib/rules';
import {
  anyThrowSchema,
  diceSchema,
  MARK_SCHEMAS,
  settingsSchema,
  wholeSchema,
  type Saved,
  type SaveKind,
} from '@lib/saves';
import { ACTIVITIES } from './activities';
import { currentSum, isTitle } from './adding';
import {
  ACTIVITY_KEYS,
  FACES_NAMES,
  keysOf,
  LOOK_NAMES,
  PICTURE_CHOICES,
  TOPIC_NAMES,
  type ActivityKey,
} from './choices';
import type { Lesson } from './lesson';
import { LESSON_MIGRATIONS } from './migrations';
import { RACE_STAGES, viewRace } from './race';
import { suits } from './topic';

// Far beyond any lesson, and small enough that a damaged count cannot hang the page.
const steps = wholeSchema({ min: 0, max: 20_000 });

const raceSchema = v.object({
  settings: settingsSchema,
  dice: diceSchema,
  chosen: v.record(v.string(), anyThrowSchema),
  throws: steps,
  stage: v.picklist(RACE_STAGES),
  beat: steps,
  stopped: v.boolean(),
  showsTally: v.optional(v.boolean()),
});

const kind = v.picklist(keysOf(TOPIC_NAMES));
const faces = v.picklist(keysOf(FACES_NAMES));
const addend = v.picklist(ADDENDS);
const pair = v.strictTuple([addend, addend]);

const addingSchema = v.object({
  topic: v.object({ kind, faces, missing: v.boolean(), facts: v.array(pair) }),
  dice: diceSchema,
  sums: v.array(v.object({ kind, dice: v.array(addend), missing: v.boolean() })),
  seen: steps,
  step: v.union([steps, v.literal('answer')]),
});

const huntSchema = v.object({
  steps: v.array(
    v.object({
      total: wholeSchema({ min: 0, max: LARGEST_TOTAL }),
      faces,
      found: v.array(pair),
      told: v.optional(v.boolean()),
    }),
  ),
  at: steps,
  showsLeft: v.boolean(),
});

const lessonSchema = v.object({
  ...MARK_SCHEMAS,
  activity: v.picklist(ACTIVITY_KEYS),
  picture: v.picklist(keysOf(PICTURE_CHOICES)),
  look: v.picklist(keysOf(LOOK_NAMES)),
  flash: v.boolean(),
  readsAloud: v.boolean(),
  swapped: v.optional(v.boolean()),
  race: raceSchema,
  adding: addingSchema,
  hunt: huntSchema,
});

/** Viewing a race that went on after its end throws, which marks it as damaged too. */
function isPossible({ race, adding, hunt }: Lesson): boolean {
  const { topic, sums, seen, step } = adding;
  return (
    (viewRace(race).after.ending !== undefined || race.stage !== 'result') &&
    Object.values(race.chosen).every((dice) => isThrowWith(kitOf(race.settings.rules), dice)) &&
    (topic.kind !== 'facts' || topic.facts.length > 0) &&
    sums.every((each) => isTitle(each) || suits(each.kind, each.dice)) &&
    seen <= sums.length &&
    (step === 'answer' || !isTitle(currentSum(adding))) &&
    hunt.at < hunt.steps.length
  );
}

const workOf = (lesson: Lesson): { activity: ActivityKey; steps: number; told: string }[] =>
  ACTIVITY_KEYS.map((activity) => ({ activity, ...ACTIVITIES[activity].work(lesson) })).filter(
    ({ steps }) => steps > 0,
  );

export const LESSONS: SaveKind<Lesson> = {
  format: {
    name: 'lesson',
    migrations: LESSON_MIGRATIONS,
    schema: v.pipe(
      lessonSchema,
      v.check((lesson) => isPossible(lesson)),
    ),
  },
  // Enough for every step of a lesson plan to have its own link.
  kept: 12,
  workIn: (lesson) => sum(workOf(lesson).map(({ steps }) => steps)),
  describe: (lesson) =>
    workOf(lesson)
      .map(({ told }) => told)
      .join('. ')
      .split(' · '),
};

/** Only a race has an end still to reach, so only a race is offered without being asked for. */
export function hasRaceToFinish({ race }: Lesson): boolean {
  return race.throws > 0 && !viewRace(race).over;
}

/** The finished race that this lesson's took the place of, until this one begins. */
export function lastRace<T extends Lesson>(
  { race, replaced }: Saved<Lesson>,
  others: readonly T[],
): T | undefined {
  const last = others.find(({ id }) => id === replaced);
  return race.throws === 0 && last && viewRace(last.race).over ? last : undefined;
}

/** A lesson carries on at its unfinished race, or else at something that its listing names. */
export function asListed(lesson: Lesson): Lesson {
  const listed = workOf(lesson).map(({ activity }) => activity);
  const [activity = lesson.activity] = listed;
  const stays = hasRaceToFinish(lesson)
    ? lesson.activity === 'race'
    : listed.includes(lesson.activity);
  return stays ? lesson : { ...lesson, activity, swapped: false };
}
