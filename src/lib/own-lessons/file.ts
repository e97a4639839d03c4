import { seal } from '@lib/platform';
import { OWN_LESSONS, titleOf, type OwnLesson } from './own-lesson';
import { MOST_FILE_BYTES, openSealed, REFUSALS, type Refusal } from './refusals';

const KIND = 'Round the Clock lesson';

export function writeLessonFile(lesson: OwnLesson): string {
  const sealed = seal({ ...lesson, changedAt: undefined }, OWN_LESSONS);
  return `${JSON.stringify({ kind: KIND, ...sealed }, null, 2)}\n`;
}

export function nameOfFile(lesson: OwnLesson): string {
  const words =
    titleOf(lesson)
      .toLowerCase()
      .match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return `${['lesson', ...words].join('-')}.json`;
}

export function readLessonFile(given: string): OwnLesson | Refusal {
  const text = given.trim();
  if (!text) return REFUSALS.empty;
  if (!text.includes(`"${KIND}"`))
    return text.includes('"Round the Clock practice"') ? REFUSALS.backup : REFUSALS.foreign;
  let sealed: unknown;
  try {
    sealed = JSON.parse(text);
  } catch {
    return text.split('{').length > text.split('}').length ? REFUSALS.cutOff : REFUSALS.notJson;
  }
  return openSealed(sealed);
}

export async function openLessonFile(file: Blob): Promise<OwnLesson | Refusal> {
  if (file.size > MOST_FILE_BYTES) return REFUSALS.fileTooLarge;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return REFUSALS.unreadable;
  try {
    return readLessonFile(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return REFUSALS.notUtf8;
  }
}
