import { countOf } from '@lib/english';
import { minutesOf } from '@lib/lesson';
import type { OwnLesson } from '@lib/own-lessons';

export const lengthOf = (lesson: OwnLesson): string =>
  `${countOf(lesson.steps.length, 'step')}, ${countOf(minutesOf(lesson), 'minute')}`;
