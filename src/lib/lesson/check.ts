import * as v from 'valibot';
import { courseOf, type Activities } from './course';
import { nameOfPlan, planSchema, type Plan } from './plan';
import { ENDING, practiceFor, type Slot } from './slots';

/** More presses than any one screen could take in a lesson. */
const MOST_PRESSES = 2000;

/** What an activity would object to, or ignore, in its link settings. */
export function faultsInLink(
  { activity, link }: Pick<Slot, 'activity' | 'link'>,
  all: Activities,
): string[] {
  const reader = all[activity]?.link;
  if (!reader) return [`there is no activity called “${activity}”`];
  // A page ignores a name that it does not know. No setting takes this value, so a known one objects.
  const unknown = [...new URLSearchParams(link).keys()].filter(
    (key) => reader.read(`${key}=%00`).problems.length === 0,
  );
  return [
    ...reader.read(link).problems,
    ...unknown.map((key) => `“${activity}” has no setting “${key}”`),
  ];
}

function endlessScreens(plan: Plan, activities: Activities): string[] {
  const { slots, start, goTo, at, put } = courseOf(plan, activities);
  const fresh = start();
  return slots.flatMap((slot) => {
    let session = goTo(fresh, slot);
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const { activity, state, ended } = at(session);
      if (ended) return [];
      session = put(session, activity.step(state, 'forward'));
    }
    return [`${slot.key}: it never ends, so it needs an “until”`];
  });
}

/** The faults that are found without playing a plan, and so in no time whatever it asks for. */
export function faultsAtSight(
  plan: Plan,
  activities: Activities,
  others: readonly Plan[],
): string[] {
  const { issues } = v.safeParse(planSchema, plan);
  if (issues) return issues.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`);

  const screens = [
    { key: 'title', activity: 'slide', link: plan.opening },
    ...plan.steps.flatMap(({ id, screens }, index) => [
      ...screens.map((screen, at) => ({ ...screen, key: `${id}/${at}` })),
      { key: id, activity: 'tablets', link: practiceFor(plan, index + 1) ?? '' },
    ]),
  ];
  const ids = [ENDING, ...[...plan.steps, ...plan.sections].map(({ id }) => id)];
  return [
    ...screens.flatMap((screen) =>
      faultsInLink(screen, activities).map((fault) => `${screen.key}: ${fault}`),
    ),
    ...ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `${id}: the id is taken`),
    ...(plan.next && !others.map(nameOfPlan).includes(plan.next)
      ? [`next: there is no plan called “${plan.next}”`]
      : []),
  ];
}

/** What is wrong with a plan, each fault with its place. `others` are the plans that it may lead to. */
export function faultsIn(plan: Plan, activities: Activities, others: readonly Plan[]): string[] {
  const faults = faultsAtSight(plan, activities, others);
  return faults.length > 0 ? faults : endlessScreens(plan, activities);
}
