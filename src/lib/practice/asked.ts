import { hintFor, type Family } from '@lib/addition';
import { joinSentences } from '@lib/language';
import { sum } from '@lib/rules';
import type { Asking } from './sitting';
import { practiceWords as words } from './words';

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
    ? words.said.howManyMore(fact[0], sum(fact))
    : words.said.add(...fact);
  if (tried.length === 0) return asked;
  if (tried.length > 1) return words.said.tapAnswer(answer);
  return joinSentences([hintFor(question, family).line ?? words.said.countGaps, asked]);
}
