// A set as one word, as storage and files hold it.
import { fromDigits } from './digits';
import { PUPIL_ID } from './register';
import { isLive, REMOVED, type PracticeSet } from './sets';

/** The alternatives stop at the last answer that there can be. */
const ANSWERS = '((?:[-0-9A-Z_a-v][\\w-]|w[-0-9A-U])*)';
const WORD = new RegExp(
  `^([\\w-]{10}(?:[\\w-]{3})?)([sg])\\.(\\w+)\\.${ANSWERS}(?:\\.(\\d{1,15})\\.(\\w*))?(\\+)?$`,
);
const FORMAT_1_WORD = new RegExp(`^([\\w-]{10})([sg])([\\w-])${ANSWERS}(?:~([\\w-]{6}))?$`);

/** All that one device tells another about a set. */
export function contentOf({ id, game, pupil, answers, moves, first }: PracticeSet): string {
  const history = moves > 0 || first !== pupil ? `.${moves}.${first ?? ''}` : '';
  return `${id}${game ? 'g' : 's'}.${pupil}.${answers}${history}`;
}

export const writeSet = (set: PracticeSet): string => contentOf(set) + (set.sent ? '+' : '');

function ifSound(set: PracticeSet): PracticeSet | undefined {
  const sound = isLive(set) ? PUPIL_ID.test(set.pupil) && set.answers : !set.answers;
  return sound && (!set.first || PUPIL_ID.test(set.first)) ? set : undefined;
}

export function readSet(word: string): PracticeSet | undefined {
  const [, id, kind, pupil = '', answers = '', moves = 0, first = pupil, sent] =
    WORD.exec(word) ?? [];
  if (!id) return undefined;
  const history = { moves: Number(moves), first: first || undefined };
  return ifSound({ id, game: kind === 'g', pupil, answers, ...history, sent: !!sent });
}

export function readFormat1Set(word: string): PracticeSet | undefined {
  // Format 1 wrote a date before 1970 with "undefined" for its digits.
  const [, id, kind, place = '', answers = '', changed = ''] =
    FORMAT_1_WORD.exec(word.replace(/^(undefined|-){6}/, '------')) ?? [];
  if (!id) return undefined;
  const pupil = String(fromDigits(place));
  const first = changed || pupil === REMOVED ? undefined : pupil;
  const history = { moves: fromDigits(changed), first };
  return ifSound({ id, game: kind === 'g', pupil, answers, ...history, sent: false });
}
