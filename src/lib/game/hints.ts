import type { Move } from '@lib/engine';
import { joinSentences } from '@lib/language';
import { numbersFrom, totalOf, type AnyThrow } from '@lib/rules';
import { fitsOnADie, numberSentence } from '@lib/text';
import { words } from './words';

/** Help after a wrong total. From the second slip on, it counts along with the child. */
export function hintForTotal(dice: AnyThrow, guess: number, slips: number): string {
  const { hints } = words;
  const [larger, smaller] = [Math.max(...dice), Math.min(...dice)];
  if (smaller === 0) return hints.addingZero;
  if (slips > 1) return hints.countTogether(larger, numbersFrom(larger + 1, totalOf(dice)));
  const near = Math.abs(guess - totalOf(dice)) === 1;
  const verdict = dice.includes(guess) ? hints.oneDie : near ? hints.close : hints.again;
  return joinSentences([verdict, hints.countOn(larger, smaller)]);
}

/** Help after calling a hit a miss, or a miss a hit. */
export function hintForVerdict({ need, dice, rules, reading }: Move): string {
  const { hints } = words;
  const total = totalOf(dice);
  if (reading.kind === 'total') return hints.totalCounts(total);
  if (reading.kind !== 'miss') return hints.lookAtDice(need);
  return (fitsOnADie(need, rules) ? hints.lookAtAll : hints.onlyTotal)(total, need);
}

/** Help after picking dice that do not make the number. It never says whether any do. */
export function hintForPick(faces: readonly number[], need: number): string {
  const { hints } = words;
  if (faces.length === 0) return hints.pickFirst(need);
  return faces.length > 1
    ? hints.wrongSum(numberSentence(faces), need)
    : hints.wrongDie(faces[0]!, need);
}
