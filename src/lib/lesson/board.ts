import type { Phrases } from '@lib/stage';
import type { Plan, PlanStep } from './plan';

/** As much of a plan as the board needs: none of the teacher's prose. */
export interface BoardPlan extends Pick<
  Plan,
  'path' | 'title' | 'ages' | 'week' | 'day' | 'opening' | 'practice' | 'worksheet' | 'next'
> {
  readonly steps: readonly Pick<PlanStep, 'id' | 'title' | 'minutes' | 'screens'>[];
}

/** What the player fetches, in its own language. */
export interface BoardFile {
  readonly plans: readonly BoardPlan[];
  readonly phrases: Phrases;
}

export function forBoard(plan: Plan): BoardPlan {
  const { path, title, ages, week, day, opening, practice, worksheet, next } = plan;
  const steps = plan.steps.map(({ id, title, minutes, screens }) => ({
    id,
    title,
    minutes,
    screens,
  }));
  return { path, title, ages, week, day, opening, practice, worksheet, next, steps };
}

/** The link settings that hold words for the class. An `answer` is the teacher's. */
const WORDED = /^(title|line|say|question|caption\d|option\d)$/;

/** All the words that a plan can put on the board. */
export function phrasesOf({ title, opening, steps, worksheet }: BoardPlan): string[] {
  const links = [opening, ...steps.flatMap(({ screens }) => screens.map(({ link }) => link))];
  return [
    title,
    ...steps.map((step) => step.title),
    ...links.flatMap((link) =>
      [...new URLSearchParams(link)].flatMap(([key, text]) => (WORDED.test(key) ? text : [])),
    ),
    worksheet?.label ?? '',
  ].filter((text) => /\p{L}/u.test(text));
}
