import { joinSentences } from '@lib/language';
import { chancesOfTotals, hitChance, waitDistribution } from '@lib/probability';
import { sum, type RuleSet } from '@lib/rules';
import { chanceOfStraying, chanceOfSuchShares, chanceOfSuchWaits } from './significance';
import { summarise, type Lengths } from './summary';
import { words, type Luck, type Often } from './words';

const UNUSUAL = 0.05;
const SUSPICIOUS = 0.001;
const FEWEST_WAITS = 5;

const luckOf = (chance: number): Luck =>
  chance >= UNUSUAL ? 'ordinary' : chance >= SUSPICIOUS ? 'unusual' : 'suspicious';

function howOften(chance: number): Often {
  if (chance < SUSPICIOUS) return 'underOneIn1000';
  const times = Math.min(99, Math.round(chance * 100));
  return times > 1 ? times : 'oneIn100OrLess';
}

function verdict(chance: number, measure: 'strays' | 'spread' | 'mean'): string {
  const luck = luckOf(chance);
  const advice = luck === 'suspicious' ? words.luck.checkForSlip : undefined;
  return joinSentences([words.luck[luck], words.luck[measure](howOften(chance)), advice]);
}

/** Whether counts of each total differ from the exact chances by more than luck. */
export function judgeTotals(counts: readonly number[], rules: RuleSet): string {
  const chance = chanceOfStraying(counts, chancesOfTotals(rules));
  return chance === undefined ? words.luck.tooFewThrows : verdict(chance, 'strays');
}

/** Judges the mean of some waits and, since a right mean can hide a wrong shape, their spread. */
export function judgeWaits(lengths: Lengths, need: number, rules: RuleSet): string {
  const seen = summarise(lengths);
  if (!seen || seen.runs < FEWEST_WAITS) return words.luck.tooFewWaits;
  const throws = Math.round(seen.mean * seen.runs);
  const ofMean = chanceOfSuchWaits(seen.runs, throws, hitChance(need, rules));
  const ofShape = chanceOfStraying(lengths, waitDistribution(need, rules).chances) ?? 1;
  return ofShape < SUSPICIOUS && ofMean >= SUSPICIOUS
    ? verdict(ofShape, 'spread')
    : verdict(ofMean, 'mean');
}

/** Whether these wins alone show that the seats are unequal. It gives no exact figure away. */
export function judgeWins(wins: readonly number[]): string {
  const chance = chanceOfSuchShares(wins);
  if (chance === undefined) return words.wins.tooFew;
  if (chance === 1) return words.wins.level;
  // Among several players and few games, a high chance can be several points out.
  const often = wins.length > 2 && chance > 0.12 ? 'atLeast10In100' : howOften(chance);
  return words.wins.judged(luckOf(chance), often);
}

/** How strongly the counts of a die's faces suggested loading, and whether they misled. */
export function judgeDie(counts: readonly number[], loaded: boolean): string {
  const chance = chanceOfSuchShares(counts);
  if (chance === undefined) return words.die.tooFew(sum(counts));
  const luck = luckOf(chance);
  const misled = (luck === 'ordinary') === loaded;
  return joinSentences([
    words.die.judged(sum(counts), luck, howOften(chance)),
    misled ? words.die[loaded ? 'hidden' : 'fluke'] : undefined,
  ]);
}
