import type { Move } from '@lib/engine';
import { numbersFrom, totalOf, type AnyThrow } from '@lib/rules';
import { aNumber } from '@lib/english';
import { fitsOnADie, numberSentence } from '@lib/text';

/** Help after a wrong total. From the second slip on, it counts along with the child. */
export function hintForTotal(dice: AnyThrow, guess: number, slips: number): string {
  const [larger, smaller] = [Math.max(...dice), Math.min(...dice)];
  if (smaller === 0) return `Adding 0 changes nothing. What is on the other die?`;
  if (slips > 1) {
    return `Let’s count on together. Say ${larger}, then ${numbersFrom(larger + 1, totalOf(dice)).join(', ')}.`;
  }
  const countOn = `Start at ${larger} and count on ${smaller} more.`;
  if (guess === dice[0] || guess === dice[1]) return `That is just one die. ${countOn}`;
  return `${Math.abs(guess - totalOf(dice)) === 1 ? 'Very close!' : 'Have another go.'} ${countOn}`;
}

/** Help after calling a hit a miss, or a miss a hit. */
export function hintForVerdict({ need, dice, rules, reading }: Move): string {
  const total = totalOf(dice);
  if (reading.kind === 'total') return `The total counts too. It is ${total}. What do you need?`;
  if (reading.kind !== 'miss') return `Look at each die first. Can you see ${aNumber(need)}?`;
  return fitsOnADie(need, rules)
    ? `Look at each die first, then the total, ${total}. Is any of them ${aNumber(need)}?`
    : `Only the total counts now. Is ${total} the same as ${need}?`;
}

/** Help after picking dice that do not make the number. It never says whether any do. */
export function hintForPick(faces: readonly number[], need: number): string {
  if (faces.length === 0) return `First tap the die, or the dice, that make ${need}.`;
  return `${faces.length > 1 ? numberSentence(faces) : `That die shows ${faces[0]}`}, not ${need}. Try another way.`;
}
