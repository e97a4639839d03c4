import type { JSX } from 'preact';
import { currentLanguage, setLanguage, type LanguageCode } from '@lib/language';
import { planNamed, type Plan } from '@lib/lesson';
import { stageLesson } from '../staged-lesson';
import { NotesWindow } from './NotesWindow';
import { fetchPlans } from './site-plans';

/** Notes open at the board's address, which is the one kept for offline use. Gives its language. */
function turnToEnglish(): LanguageCode {
  const language = currentLanguage();
  setLanguage(undefined);
  Object.assign(document.documentElement, { lang: 'en-GB', dir: 'ltr' });
  return language;
}

/** The notes for our plan with this name, or for one that is `packed`, if there is such a lesson. */
export async function openNotes(
  name: string | undefined,
  packed: string | undefined,
  given?: readonly Plan[],
): Promise<JSX.Element | undefined> {
  if (packed !== undefined) {
    const own = await (await import('./own/stage-packed')).stagePacked(packed);
    return 'refused' in own ? own.refused : <NotesWindow {...own} language={turnToEnglish()} />;
  }
  const plans = given ?? (await fetchPlans());
  const plan = planNamed(name, plans);
  if (!plan) return undefined;
  const lesson = await stageLesson(plan, plans);
  return <NotesWindow lesson={lesson} plan={plan} language={turnToEnglish()} />;
}
