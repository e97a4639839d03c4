import { ALL_FACTS } from '@lib/addition';
import type { LanguageCode } from '@lib/language';
import { forBoard, phrasesOf, type BoardFile, type Plan } from '@lib/lesson';
import { emptyLesson, KINDS, lessonFromShaky, MOST, newStep, planOf } from '@lib/own-lessons';
import { BOARDS } from '@content/plans/translations';

/** A language's `board.ts`, which `content/plans/phrases.ts` describes. */
type Written = Readonly<Record<string, string | ((...numbers: number[]) => string)>>;

/** Whatever the editor and "Make a lesson from these" can write for a teacher. */
function madePlans(): Plan[] {
  const steps = KINDS.map((kind) => newStep(kind));
  const untitled = Array.from({ length: MOST.steps }, () => ({ ...steps[0]!, title: '' }));
  return [
    { ...emptyLesson(), steps },
    { ...emptyLesson(), steps: untitled },
    ...ALL_FACTS.map((fact) => lessonFromShaky([fact])),
    lessonFromShaky(ALL_FACTS.slice(0, 2).concat([[8, 5]]), ALL_FACTS),
  ].map(planOf);
}

/** Every phrase of ours that can reach the board, in these plans or in a teacher's own. */
export function sitePhrases(plans: readonly Plan[]): string[] {
  return [...new Set([...plans, ...madePlans()].flatMap(phrasesOf))];
}

/** The numbers that a phrase has where `pattern` has "#", if it is otherwise the same. */
export function numbersIn(phrase: string, pattern: string): number[] | undefined {
  const source = pattern.replace(/[.?*+^$|\\()[\]{}]/g, '\\$&').replaceAll('#', '(\\d+)');
  return new RegExp(`^${source}$`).exec(phrase)?.slice(1).map(Number);
}

function translate(phrase: string, written: Written): string | undefined {
  const exact = written[phrase];
  if (typeof exact === 'string') return exact;
  for (const [pattern, sentence] of Object.entries(written)) {
    if (typeof sentence === 'string') continue;
    const numbers = numbersIn(phrase, pattern);
    if (numbers) return sentence(...numbers);
  }
  return undefined;
}

/** Numbers are filled in here, so the player has only to look a phrase up. */
export function boardFile(plans: readonly Plan[], language: LanguageCode): BoardFile {
  const written = (language === 'en' ? {} : BOARDS[language]) as Written;
  const pairs = sitePhrases(plans).map((phrase) => [phrase, translate(phrase, written)]);
  return {
    plans: plans.map(forBoard),
    phrases: Object.fromEntries(pairs.filter(([, translated]) => translated)),
  };
}
