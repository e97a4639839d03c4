import {
  FACES,
  readThrow,
  totalOf,
  type Reading,
  type ReadingKind,
  type RuleSet,
  type Throw,
} from '@lib/rules';
import { aNumber, listOf } from './format';

/** "2 and 3". */
export function nameThrow(dice: Throw): string {
  return listOf(dice);
}

/** "2 + 3 = 5". */
export function numberSentence(dice: Throw): string {
  return `${dice[0]} + ${dice[1]} = ${totalOf(dice)}`;
}

const VERDICTS: Record<ReadingKind, string> = {
  miss: 'miss',
  single: 'hit, by a die',
  total: 'hit, by the total',
  doubleStep: 'hit, a double step',
};

/** "2 and 3: hit, by the total". */
export function labelThrow(dice: Throw, reading: Reading): string {
  return `${nameThrow(dice)}: ${VERDICTS[reading.kind]}`;
}

/** Why a throw hits or misses, in a sentence or two that suit any player. */
export function explainThrow(need: number, dice: Throw, rules: RuleSet): string {
  const total = totalOf(dice);
  const fitsOnADie = need <= FACES.length;
  switch (readThrow(need, dice, rules).kind) {
    case 'miss':
      if (need === 1) return 'Neither die shows a 1.';
      return fitsOnADie
        ? `Neither die shows ${aNumber(need)}, and the total is ${total}.`
        : `The total is ${total}, not ${need}.`;
    case 'total':
      return fitsOnADie
        ? `Neither die shows ${aNumber(need)}, but the total makes it.`
        : `The total is ${need}.`;
    case 'doubleStep':
      return `One die shows ${aNumber(need)} and the other ${aNumber(need + 1)}: a double step.`;
    case 'single':
      if (dice[0] === dice[1]) return `Both dice show ${aNumber(need)}, and it counts once.`;
      return readThrow(need, dice, { ...rules, doubleStep: true }).kind === 'doubleStep'
        ? `One die shows ${aNumber(need)}. The ${need + 1} has to wait: one number per throw.`
        : `One die shows ${aNumber(need)}.`;
  }
}

/** The verdict and its reason: "A hit. One die shows a 5." */
export function ruleOnThrow(need: number, dice: Throw, rules: RuleSet): string {
  const verdict = readThrow(need, dice, rules).kind === 'miss' ? 'A miss.' : 'A hit.';
  return `${verdict} ${explainThrow(need, dice, rules)}`;
}

/** "Crossed off 3 and 4", or "Missed the 3". */
export function summariseReading(need: number, { gained }: Reading): string {
  return gained.length > 0 ? `Crossed off ${listOf(gained)}` : `Missed the ${need}`;
}
