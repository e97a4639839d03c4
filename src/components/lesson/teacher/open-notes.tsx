import type { JSX } from 'preact';
import { planNamed, type Plan } from '@lib/lesson';
import { stageLesson } from '../staged-lesson';
import { NotesWindow } from './NotesWindow';
import { fetchPlans } from './site-plans';

/** The notes for our plan with this name, or for one that is `packed`, if there is such a lesson. */
export async function openNotes(
  name: string | undefined,
  packed: string | undefined,
  given?: readonly Plan[],
): Promise<JSX.Element | undefined> {
  if (packed !== undefined) {
    const own = await (await import('./own/stage-packed')).stagePacked(packed);
    return 'refused' in own ? own.refused : <NotesWindow {...own} />;
  }
  const plans = given ?? (await fetchPlans());
  const plan = planNamed(name, plans);
  return plan && <NotesWindow lesson={await stageLesson(plan, plans)} plan={plan} />;
}
