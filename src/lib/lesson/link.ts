import type { LanguageCode } from '@lib/language';
import { defineLink, flag, shortText } from '@lib/platform';

export const LESSON_LINK = defineLink({ plan: shortText(60), notes: flag });

/** Starts a fragment that holds a teacher's own lesson, which therefore reaches no server. */
export const PACKED_PLAN = '#plan=';

/** Plays one of our plans by name, or else the one that is `packed`. Notes are in English. */
export function playerAddress({
  plan,
  packed,
  notes,
  language = notes && 'en',
}: {
  plan?: string;
  packed?: string;
  notes?: true;
  language?: LanguageCode;
}): string {
  return packed
    ? LESSON_LINK.href('/lesson/', { notes }, language) + PACKED_PLAN + packed
    : LESSON_LINK.href('/lesson/', { plan, notes }, language);
}
