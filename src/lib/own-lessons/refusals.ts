import * as v from 'valibot';
import { unseal } from '@lib/platform';
import { isTooLarge, MOST, OWN_LESSONS, type OwnLesson } from './own-lesson';

/** Why a lesson from outside was not opened, and what to do about it. */
export type Refusal = string;

/** Room for the largest lesson, laid out with spaces or packed with no gain. */
export const MOST_FILE_BYTES = 1_000_000;
export const MOST_LINK_LENGTH = 140_000;

export const REFUSALS = {
  empty: 'There is nothing in it.',
  foreign: 'It is not a lesson from this site. A lesson’s file is made with “Save as a file”.',
  backup: 'It is a backup or a file of results. Open it on your class’s page, under “Add results”.',
  cutOff:
    'It has been cut off before its end. Copy the whole of it again, or ask for it as a file.',
  damaged: 'It has been damaged or changed since it was made. Ask for it again.',
  newer: 'It was made by a newer version of this site. Go online, reload this page, and try again.',
  tooLarge: `It is too large: a lesson may hold ${MOST.bytes / 1000} kB once it is unpacked.`,
  fileTooLarge: `It is too large: a lesson’s file may be ${MOST_FILE_BYTES / 1e6} MB at most.`,
  notJson: 'It has been changed since it was saved, and is no longer valid JSON. Ask for it again.',
  notUtf8: 'It is not a lesson’s file, or it has been saved again in another encoding than UTF-8.',
  unreadable: 'The file could not be opened. Is it still there?',
  notLoaded: 'Part of this site could not be loaded. Check your connection, then reload the page.',
  malformed: (place: string, fault: string) => `It is damaged at “${place}”: ${fault}.`,
  unplayable: (fault: string) =>
    `It is damaged, or needs a newer version of this site. The fault is at ${fault.replace(/\.$/, '')}.`,
} as const;

/** Opens what a file or link holds: a lesson with its version. */
export function openSealed(sealed: unknown): OwnLesson | Refusal {
  const opened = unseal(() => sealed, OWN_LESSONS);
  if (opened === 'newer') return REFUSALS.newer;
  if (opened !== 'damaged')
    return isTooLarge(opened[0]) ? REFUSALS.tooLarge : { ...opened[0], changedAt: undefined };
  const { data } = Object(sealed);
  const [issue] = v.safeParse(OWN_LESSONS.schema, data, { abortEarly: true }).issues ?? [];
  const place = issue?.path?.map(({ key }) =>
    typeof key === 'number' ? key + 1 : String(key).slice(0, 20),
  );
  return place
    ? REFUSALS.malformed(place.join(' '), issue!.message.slice(0, 80))
    : REFUSALS.damaged;
}
