import * as v from 'valibot';

const text = v.pipe(v.string(), v.nonEmpty());
const name = v.pipe(v.string(), v.regex(/^[a-z\d-]+$/));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const screenSchema = v.strictObject({
  /** Its name in the registry. */
  activity: name,
  /** Its link settings, as in an address: "facts=8.5,7.6&picture=frames". */
  link: v.string(),
  /** It ends after so many of its sums, throws or totals. With 0, only its first scene is shown. */
  until: v.optional(count),
  /** Screens that share a name are one, so a class can come back to its show of hands. */
  shares: v.optional(name),
});

/** A page of this site, such as a sheet to print. */
const pageSchema = v.strictObject({ label: text, path: v.pipe(v.string(), v.regex(/^\/(?!\/)/)) });

const stepSchema = v.strictObject({
  /** Its anchor on the plan's page. */
  id: name,
  title: text,
  minutes: count,
  /** For the teacher alone, like `ask` and `answer`. */
  notes: text,
  ask: v.optional(text),
  answer: v.optional(text),
  screens: v.pipe(v.array(screenSchema), v.nonEmpty()),
  pages: v.optional(v.array(pageSchema)),
});

/**
 * What is to be taught. In its prose, a blank line starts a paragraph and "- " a point in a list;
 * **this** is bold, [this](/print/) a link, and [5,6] a throw.
 */
export const planSchema = v.strictObject({
  /** The page's address. Its last part names the plan. */
  path: v.pipe(v.string(), v.regex(/^\/teach\/([a-z\d-]+\/)+$/)),
  title: text,
  /** For the browser's tab and search engines. */
  pageTitle: text,
  description: text,
  /** A few words for lists. */
  summary: text,
  ages: v.strictTuple([count, count]),
  /** Its place in the three weeks for ages 5 to 7. Both count from 1. */
  week: v.optional(count),
  day: v.optional(count),
  aim: text,
  kit: text,
  /** The rules of any game that is played. */
  game: v.optional(text),
  /** A sum that shows the strategy, worked on the plan's page. */
  worked: v.optional(v.strictObject({ fact: v.strictTuple([count, count]), family: text })),
  /** The link of the slide that the lesson opens on. */
  opening: v.string(),
  steps: v.pipe(v.array(stepSchema), v.nonEmpty()),
  /** What follows the steps on the plan's page, such as what to watch for. */
  sections: v.array(v.strictObject({ id: name, title: text, text })),
  /** The settings of /practise/, for a step with no sums of its own to send to tablets. */
  practice: v.optional(v.string()),
  /** Offered at the end. */
  worksheet: v.optional(pageSchema),
  next: v.optional(name),
});

export type Plan = v.InferOutput<typeof planSchema>;
export type PlanStep = Plan['steps'][number];
export type Screen = PlanStep['screens'][number];

/** "bridging". */
export function nameOfPlan({ path }: Pick<Plan, 'path'>): string {
  return path.split('/').at(-2)!;
}

export function planNamed<T extends Pick<Plan, 'path'>>(
  name: string | undefined,
  plans: readonly T[],
): T | undefined {
  return plans.find((plan) => nameOfPlan(plan) === name?.toLowerCase());
}

export function minutesOf({ steps }: { steps: readonly { minutes: number }[] }): number {
  return steps.reduce((total, { minutes }) => total + minutes, 0);
}
