import { hintFor, type Family } from '@lib/addition';
import { sum } from '@lib/rules';
import type { Asking } from './sitting';

/** "8 + 5 = ?", or with its answer. */
export function writeSum({ fact, question }: Asking, answered: boolean): string {
  const [second, total] = question.missing
    ? [answered ? fact[1] : '?', sum(fact)]
    : [fact[1], answered ? sum(fact) : '?'];
  return `${fact[0]} + ${second} = ${total}`;
}

/** What the voice and a screen reader add to the screen: the sum, then its strategy, then its answer. */
export function saySum({ fact, question, answer, tried }: Asking, family?: Family): string {
  const asked = question.missing
    ? `${fact[0]} and how many more make ${sum(fact)}?`
    : `${fact[0]} add ${fact[1]}?`;
  if (tried.length === 0) return asked;
  if (tried.length > 1) return `It is ${answer}. Tap ${answer}.`;
  return `${hintFor(question, family).line ?? 'Count the gaps.'} ${asked}`;
}

export const FINISHED = 'All the way round!';
