import * as v from 'valibot';
import type { Format } from '@lib/platform';

/** Lengths are in characters. Raising one is safe; lowering one would refuse lessons that exist. */
export const MOST = {
  title: 60,
  question: 400,
  prose: 2000,
  setting: 400,
  settings: 24,
  sums: 40,
  screens: 8,
  steps: 20,
  sections: 6,
  minutes: 90,
  until: 30,
  /** The whole lesson, as JSON in UTF-8. */
  bytes: 100_000,
} as const;

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string('it should be text'), v.maxLength(most, `it is over ${most} characters`));
const upTo = (most: number): v.GenericSchema<number> => {
  const message = `it should be a whole number from 0 to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(0, message),
    v.maxValue(most, message),
  );
};
/** Counted before its items are looked at, so that a vast list is refused at once. */
const list = <T>(
  item: v.GenericSchema<unknown, T>,
  least: number,
  most: number,
): v.GenericSchema<unknown, T[]> =>
  v.pipe(
    v.array(v.unknown(), 'it should be a list'),
    v.minLength(least, 'it is empty'),
    v.maxLength(most, `there are more than ${most}`),
    v.array(item),
  );
const name = v.pipe(text(40), v.regex(/^[a-z\d-]+$/, 'it is not a name'));
const MISSING = 'it is missing';

const screenSchema = v.object(
  {
    activity: name,
    /** Its link settings, but for those that `sums` stands in for. */
    settings: v.pipe(
      v.record(text(40), text(MOST.setting)),
      v.maxEntries(MOST.settings, `there are more than ${MOST.settings}`),
    ),
    /** "8 + 5", "8 + ? = 13" or "4 + 3 + 6". With none, the dice choose. */
    sums: v.optional(list(text(20), 0, MOST.sums)),
    /** Its sums stay off the lesson's list, as a warm-up's may. */
    apart: v.optional(v.boolean()),
    until: v.optional(upTo(MOST.until)),
    shares: v.optional(name),
  },
  MISSING,
);

const stepSchema = v.object(
  {
    id: name,
    title: text(MOST.title),
    minutes: upTo(MOST.minutes),
    notes: text(MOST.prose),
    ask: text(MOST.question),
    answer: text(MOST.question),
    screens: list(screenSchema, 1, MOST.screens),
  },
  MISSING,
);

const schema = v.object(
  {
    id: name,
    /** Left out of links and files. */
    changedAt: v.optional(v.pipe(v.number(), v.finite())),
    title: text(MOST.title),
    /** Under the title, in the grammar of `lib/illustration`. */
    picture: text(MOST.setting),
    aim: text(MOST.prose),
    kit: text(MOST.prose),
    steps: list(stepSchema, 1, MOST.steps),
    sections: list(
      v.object({ title: text(MOST.title), text: text(MOST.prose) }, MISSING),
      0,
      MOST.sections,
    ),
  },
  MISSING,
);

/** A teacher's lesson. It has no field that can hold an address. `planOf` makes it playable. */
export type OwnLesson = v.InferOutput<typeof schema>;
export type OwnStep = OwnLesson['steps'][number];
export type OwnScreen = OwnStep['screens'][number];

/** One format serves storage, backups, files and links, so one migration does too. */
export const OWN_LESSONS: Format<OwnLesson> = { name: 'own-lesson', schema };

/** The same text for two lessons that differ only in their ids and dates. */
export function contentOf(lesson: OwnLesson): string {
  const inOrder = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return JSON.stringify({ ...lesson, id: undefined, changedAt: undefined }, inOrder);
}

export const isTooLarge = (lesson: OwnLesson): boolean =>
  new TextEncoder().encode(JSON.stringify(lesson)).length > MOST.bytes;

export const titleOf = ({ title }: OwnLesson): string => oneLine(title).trim() || 'My lesson';

/** Without the characters that a link setting refuses. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(/[\u202a-\u202e\u2066-\u2069]/g, '');
}
