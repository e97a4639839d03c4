import type { BoardPlan } from './board';
import type { Screen } from './plan';

/** A screen, in its place in the lesson. */
export interface Slot extends Screen {
  /** Stays the same when other steps are added or moved. */
  readonly key: string;
  /** From 1. The title is step 0, and the ending is one past the last. */
  readonly step: number;
}

export const ENDING = 'ending';

/** Every screen in order, from the title to the ending. */
export function slotsOf({ opening, steps }: Pick<BoardPlan, 'opening' | 'steps'>): Slot[] {
  const own = steps.flatMap(({ id, title, screens }, index) =>
    screens.map((screen, at) => {
      const link = new URLSearchParams(screen.link);
      // Sums wait under the name of their step.
      if (screen.activity === 'add' && !link.has('title')) link.set('title', title);
      return { ...screen, link: String(link), key: `${id}/${at}`, step: index + 1 };
    }),
  );
  return [
    { activity: 'slide', link: opening, key: 'title', step: 0 },
    ...own,
    { activity: ENDING, link: '', key: ENDING, step: steps.length + 1 },
  ];
}

/** The settings of /practise/ for a step: its own sums if it has any, or else the plan's. */
export function practiceFor({ steps, practice }: BoardPlan, step: number): string | undefined {
  const links = (steps[step - 1]?.screens ?? []).map(({ link }) => new URLSearchParams(link));
  const facts = new Set(links.flatMap((link) => link.get('facts')?.split(',') ?? []));
  const family = links.find((link) => link.has('family'))?.get('family');
  // One sum alone, such as an exit question, is nothing to practise.
  if (facts.size > 1) return `facts=${[...facts].join()}`;
  return family ? `family=${family}` : practice;
}

/** The activities that a plan can put on the stage. */
export function activitiesOf(plan: BoardPlan): string[] {
  const used = slotsOf(plan).map(({ activity }) => activity);
  return [...new Set([...used, 'tablets'])].filter((name) => name !== ENDING);
}
