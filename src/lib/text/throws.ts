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
  type RuleSet,
} from '@lib/rules';
import { currentDirection, listOf } from '@lib/language';
import { textWords } from './words';

/** "2 and 3", "1, 2 and 4". */
export function nameThrow(dice: AnyThrow): string {
  return listOf(dice);
}

/** "2 + 3 = 5". One die has nothing to add, and is just "5". */
export function numberSentence(dice: AnyThrow): string {
  const sentence = dice.length > 1 ? `${dice.join(' + ')} = ${totalOf(dice)}` : dice.join();
  // Isolated, or a right-to-left page would show "5 = 3 + 2".
  return currentDirection() === 'rtl' ? `\u2066${sentence}\u2069` : sentence;
}

/** "1 + 4 = 5", or "5 on a die". */
export function describeMaking({ number, counted }: Making, dice: AnyThrow): string {
  const faces = countedFaces(dice, counted);
  return faces.length > 1 ? numberSentence(faces) : textWords.throws.onADie(number);
}

/** "2 and 3: hit, by the total", "1, 2 and 4: hit, by adding, a run of 3". */
export function labelThrow(dice: AnyThrow, { kind, gained }: Reading): string {
  const verdict = kind === 'total' && dice.length > 2 ? 'adding' : kind;
  const run = gained.length > 1 && kind !== 'doubleStep' ? gained.length : undefined;
  return textWords.throws.label(dice, verdict, run);
}

/** Whether any of the dice has this number on a face. */
export function fitsOnADie(need: number, rules: RuleSet): boolean {
  return kitOf(rules).some((die) => die.includes(need));
}

function whyMissed(need: number, dice: AnyThrow, rules: RuleSet): string {
  const why = textWords.whyMissed;
  const total = totalOf(dice);
  const fits = fitsOnADie(need, rules);
  if (dice.length === 1) return why.onlyDie(need, total);
  if (need === 1) return dice.length === 2 ? why.neitherDie(need) : why.noDie(need);
  if (dice.length === 2) return (fits ? why.neitherDieNorTotal : why.wrongTotal)(need, total);
  return (fits ? why.noDieNorSum : why.noSum)(need, total);
}

function whyHit(need: number, dice: AnyThrow, rules: RuleSet): string {
  const why = textWords.whyHit;
  const showing = dice.filter((face) => face === need).length;
  if (showing === 1) return dice.length === 1 ? why.onlyDie(need) : why.oneDie(need);
  if (showing === 2) return dice.length === 2 ? why.bothDice(need) : why.twoOfThree(need);
  if (showing === 3) return why.allThree(need);
  if (dice.length > 2) return why.addUp(need, countedFaces(dice, choicesMaking(need, dice)[0]!));
  return fitsOnADie(need, rules) ? why.totalInstead(need) : why.total(need);
}

/** Why a throw that also makes the next number does not gain it. */
function whyNotNext(need: number, next: number, dice: AnyThrow, rules: RuleSet): string {
  const why = textWords.whyNotNext;
  if (dice.includes(next)) return why.onADie(next);
  if (rules.doubleStep) return why.usedUp(need, next);
  return dice.length === 2 ? why.total(next) : why.adding(next);
}

/** The ruling alone, with nothing about the next number. */
export function whyHitOrMiss(need: number, dice: AnyThrow, rules: RuleSet): string {
  return (makes(need, dice) ? whyHit : whyMissed)(need, dice, rules);
}

/** Why a throw hits or misses at a place, in a sentence or two that suit any player. */
export function explainThrow(place: number, dice: AnyThrow, rules: RuleSet): string {
  const { kind, gained } = readingAt(place, dice, rules);
  const need = needAt(place, rules);
  if (kind === 'miss') return whyMissed(need, dice, rules);
  if (kind === 'doubleStep') return textWords.whyHit.doubleStep(need, need + 1);
  const hit = whyHit(need, dice, rules);
  if (gained.length > 1) return `${hit} ${textWords.whyHit.run(gained.slice(1))}`;
  const next = needAt(place + 1, rules);
  const leftOver = !hasFinished(place + 1, rules) && makes(next, dice);
  return leftOver ? `${hit} ${whyNotNext(need, next, dice, rules)}` : hit;
}

/** The verdict and its reason: "A hit. One die shows a 5." */
export function ruleOnThrow(place: number, dice: AnyThrow, rules: RuleSet): string {
  const verdict = textWords.throws[readingAt(place, dice, rules).kind === 'miss' ? 'miss' : 'hit'];
  return `${verdict} ${explainThrow(place, dice, rules)}`;
}

/** "Crossed off 3 and 4", or "Missed the 3". */
export function summariseReading(need: number, { gained }: Reading): string {
  return gained.length > 0 ? textWords.throws.crossedOff(gained) : textWords.throws.missed(need);
}
