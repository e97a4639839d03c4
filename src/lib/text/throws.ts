import {
  choicesMaking,
  countedFaces,
  hasFinished,
  kitOf,
  makes,
  needAt,
  readingAt,
  totalOf,
  type AnyThrow,
  type Making,
  type Reading,
  type ReadingKind,
  type RuleSet,
} from '@lib/rules';
import { listOf } from '@lib/language';
import { aNumber } from '@lib/english';

/** "2 and 3", "1, 2 and 4". */
export function nameThrow(dice: AnyThrow): string {
  return listOf(dice);
}

/** "2 + 3 = 5". One die has nothing to add, and is just "5". */
export function numberSentence(dice: AnyThrow): string {
  return dice.length > 1 ? `${dice.join(' + ')} = ${totalOf(dice)}` : dice.join();
}

/** "1 + 4 = 5", or "5 on a die". */
export function describeMaking({ number, counted }: Making, dice: AnyThrow): string {
  const faces = countedFaces(dice, counted);
  return faces.length > 1 ? numberSentence(faces) : `${number} on a die`;
}

const VERDICTS: Record<ReadingKind, string> = {
  miss: 'miss',
  single: 'hit, by a die',
  total: 'hit, by the total',
  doubleStep: 'hit, a double step',
};

/** "2 and 3: hit, by the total", "1, 2 and 4: hit, by adding, a run of 3". */
export function labelThrow(dice: AnyThrow, { kind, gained }: Reading): string {
  const verdict = kind === 'total' && dice.length > 2 ? 'hit, by adding' : VERDICTS[kind];
  const run = gained.length > 1 && kind !== 'doubleStep' ? `, a run of ${gained.length}` : '';
  return `${nameThrow(dice)}: ${verdict}${run}`;
}

/** Whether any of the dice has this number on a face. */
export function fitsOnADie(need: number, rules: RuleSet): boolean {
  return kitOf(rules).some((die) => die.includes(need));
}

function whyMissed(need: number, dice: AnyThrow, rules: RuleSet): string {
  const total = totalOf(dice);
  if (dice.length === 1) return `The die shows ${aNumber(total)}, not ${aNumber(need)}.`;
  const notShown = `${dice.length === 2 ? 'Neither' : 'No'} die shows ${aNumber(need)}`;
  if (need === 1) return `${notShown}.`;
  const fits = fitsOnADie(need, rules);
  if (dice.length === 2) {
    return fits ? `${notShown}, and the total is ${total}.` : `The total is ${total}, not ${need}.`;
  }
  return fits
    ? `${notShown}, no two add up to it, and all three make ${total}.`
    : `No two dice add up to ${need}, and all three make ${total}.`;
}

function whyHit(need: number, dice: AnyThrow, rules: RuleSet): string {
  const showing = dice.filter((face) => face === need).length;
  if (showing === 1) return `${dice.length === 1 ? 'The' : 'One'} die shows ${aNumber(need)}.`;
  if (showing > 1) {
    const which = dice.length === 2 ? 'Both' : showing === 2 ? 'Two' : 'All three';
    return `${which} dice show ${aNumber(need)}, and it counts once.`;
  }
  if (dice.length > 2) {
    return `${listOf(countedFaces(dice, choicesMaking(need, dice)[0]!))} add up to ${need}.`;
  }
  return fitsOnADie(need, rules)
    ? `Neither die shows ${aNumber(need)}, but the total makes it.`
    : `The total is ${need}.`;
}

/** Why a throw that also makes the next number does not gain it. */
function whyNotNext(need: number, next: number, dice: AnyThrow, rules: RuleSet): string {
  if (dice.includes(next)) return `The ${next} has to wait: one number per throw.`;
  if (rules.doubleStep) return `The ${need} is used up, so it cannot help to make ${next} as well.`;
  const adding = dice.length === 2 ? `The total is ${next}` : `The dice make ${next} too`;
  return `${adding}, but that has to wait: one number per throw.`;
}

/** Why a throw hits or misses at a place, in a sentence or two that suit any player. */
export function explainThrow(place: number, dice: AnyThrow, rules: RuleSet): string {
  const { kind, gained } = readingAt(place, dice, rules);
  const need = needAt(place, rules);
  if (kind === 'miss') return whyMissed(need, dice, rules);
  if (kind === 'doubleStep') {
    return `One die shows ${aNumber(need)} and the other ${aNumber(need + 1)}: a double step.`;
  }
  const hit = whyHit(need, dice, rules);
  if (gained.length > 1) return `${hit} The same dice go on to make ${listOf(gained.slice(1))}.`;
  const next = needAt(place + 1, rules);
  const leftOver = !hasFinished(place + 1, rules) && makes(next, dice);
  return leftOver ? `${hit} ${whyNotNext(need, next, dice, rules)}` : hit;
}

/** The verdict and its reason: "A hit. One die shows a 5." */
export function ruleOnThrow(place: number, dice: AnyThrow, rules: RuleSet): string {
  const verdict = readingAt(place, dice, rules).kind === 'miss' ? 'A miss.' : 'A hit.';
  return `${verdict} ${explainThrow(place, dice, rules)}`;
}

/** "Crossed off 3 and 4", or "Missed the 3". */
export function summariseReading(need: number, { gained }: Reading): string {
  return gained.length > 0 ? `Crossed off ${listOf(gained)}` : `Missed the ${need}`;
}
