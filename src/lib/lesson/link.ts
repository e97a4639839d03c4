import { defineLink, flag, shortText } from '@lib/platform';

export const LESSON_LINK = defineLink({ plan: shortText(60), notes: flag });
