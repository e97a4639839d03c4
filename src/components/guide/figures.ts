// Every number in the guide's prose comes from here, formatted, so that none is typed by hand.
import {
  chanceOfCommonest,
  expectedThrows,
  gameLength,
  hitChance,
  meanWait,
  OUTCOMES,
  throwsDistribution,
  turnsDistribution,
  twoPlayerFinish,
  waitDistribution,
  waysByKind,
  waysToMake as waysToMakeUnder,
  waysToTotal as waysToTotalUnder,
  winChances,
} from '@lib/probability';
import {
  DOUBLE_STEP_RULES,
  makes,
  numbersFrom,
  STANDARD_RULES,
  totalOf,
  type AnyThrow,
  type RuleSet,
} from '@lib/rules';
import { formatNumber, formatPercent, formatShort, listOf } from '@lib/language';
import { formatDuration } from '@lib/text';

export { OUTCOMES, outcomesOf } from '@lib/probability';
export { SECONDS_A_THROW } from '@lib/text';

/** How a game differs from the standard one. */
type Variant = Partial<RuleSet>;

const rulesOf = (variant: Variant): RuleSet => ({ ...STANDARD_RULES, ...variant });

export const DOUBLE: Variant = { doubleStep: true };

export const numbersMadeBy = (dice: AnyThrow): string =>
  listOf(numbersFrom(1, totalOf(dice)).filter((number) => makes(number, dice)));

export const chanceOf = (need: number): string => formatPercent(hitChance(need, STANDARD_RULES));
export const waitFor = (need: number, variant: Variant = {}): string =>
  formatShort(meanWait(need, rulesOf(variant)).valueOf(), 2);
export const medianWaitFor = (need: number): number =>
  waitDistribution(need, STANDARD_RULES).median;

export const stillWaitingChance = (throws: number): number =>
  waitDistribution(12, STANDARD_RULES).moreThan(throws);
export const stillWaiting = (throws: number): string => formatPercent(stillWaitingChance(throws));

export const waysToMake = (need: number, variant: Variant = {}): number =>
  waysToMakeUnder(need, rulesOf(variant));
export const waysToTotal = (total: number): number => waysToTotalUnder(total, STANDARD_RULES);
export const waysPastTen: number = waysToTotal(11) + waysToTotal(12);
export const sevenOnTop = (): string =>
  formatPercent(chanceOfCommonest(7, OUTCOMES, STANDARD_RULES), 0);

export const waysOnADie: number = waysByKind(1, STANDARD_RULES).single;
export const doubleStepWays: number = waysByKind(1, DOUBLE_STEP_RULES).doubleStep;
export const doubleStepChance = (): string => formatPercent(doubleStepWays / OUTCOMES);
export const doubleStepSaving = (): string =>
  formatShort(expectedThrows(STANDARD_RULES).sub(expectedThrows(DOUBLE_STEP_RULES)).valueOf());

/** One player's mean throws. */
export const soloThrows = (variant: Variant = {}, places: number = 2, from: number = 1): string =>
  formatShort(expectedThrows(rulesOf(variant), from).valueOf(), places);

export const soloThrowsExact: string = expectedThrows(STANDARD_RULES).toFraction();

export const soloTurns = (variant: Variant): string =>
  formatNumber(turnsDistribution(rulesOf(variant)).mean);

export const soloPercentile = (share: number): number =>
  throwsDistribution(STANDARD_RULES).percentile(share);

export const shareOfGameOnTwelve = (): string =>
  formatPercent(meanWait(12, STANDARD_RULES).div(expectedThrows(STANDARD_RULES)).valueOf(), 0);

/** A whole table's mean throws. */
export const gameThrows = (players: number, variant: Variant = {}, places: number = 0): string =>
  formatNumber(gameLength(rulesOf(variant), players).mean, places);

export const gameTime = (players: number, variant: Variant = {}): string =>
  formatDuration(gameLength(rulesOf(variant), players).mean);

export const firstSeatWins = (variant: Variant = {}): string =>
  formatPercent(winChances(rulesOf(variant), [1, 1])[0]!, 2);

const finish: ReturnType<typeof twoPlayerFinish> = twoPlayerFinish(STANDARD_RULES);
export const bothNeedTwelve = (): string => formatPercent(finish.bothNeedLast);
export const firstToTwelveWins = (): string => formatPercent(finish.firstThereWins);

export const nextToThrowWins: string = finish.nextWinsOnceLevel.toFraction();
