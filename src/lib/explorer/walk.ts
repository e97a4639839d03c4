import { happens, type ThrowEvent } from '@lib/probability';
import type { AnyThrow, RuleSet } from '@lib/rules';
import { countOf, formatNumber } from '@lib/text';
import { readingOrder } from './tour';
import { askAbout, countHits, describeChance, ruleOnEvent } from './words';

/** How far a class has been walked through the throws. */
export interface Walk {
  /** Throws whose verdict is on show. One more than there are, once the chance is shown too. */
  readonly judged: number;
  /** The next throw is on show, but not yet its verdict. */
  readonly asking: boolean;
}

export const WALK_START: Walk = { judged: 0, asking: false };

export interface WalkScene {
  readonly headline: string;
  /** The throws that the grid may mark. */
  readonly judged: ReadonlySet<AnyThrow>;
  readonly dice?: AnyThrow;
  /** Only once the class has been through every throw, or has asked. */
  readonly count?: string;
  readonly line: string;
  readonly tally: string;
  readonly forward?: string;
}

/** With `askFirst`, each throw waits for the class's verdict. Back undoes one press. */
export function stepWalk(
  { judged, asking }: Walk,
  forward: boolean,
  throws: number,
  askFirst: boolean,
): Walk {
  if (forward) {
    const asks = askFirst && !asking && judged < throws;
    return { judged: asks ? judged : Math.min(judged + 1, throws + 1), asking: asks };
  }
  if (asking || judged === 0) return { judged, asking: false };
  return { judged: judged - 1, asking: askFirst && judged <= throws };
}

export function walkScene(walk: Walk, event: ThrowEvent, rules: RuleSet): WalkScene {
  const throws = readingOrder(rules);
  const judged = throws.slice(0, walk.judged);
  const scene = { headline: askAbout(event), judged: new Set(judged) };
  if (walk.judged > throws.length) {
    const { count, rate, wait } = describeChance(event, rules);
    return { ...scene, count, line: rate, tally: wait };
  }
  const number = walk.judged + Number(walk.asking);
  const dice = throws[number - 1];
  if (!dice) {
    const line = `There are ${countOf(throws.length, 'throw')}, all equally likely.`;
    return { ...scene, line, tally: 'How many will be hits?', forward: 'First throw' };
  }
  const hits = judged.filter((each) => happens(event, each)).length;
  const tally = `Throw ${formatNumber(number)} of ${formatNumber(throws.length)}. ${countHits(hits)}.`;
  if (walk.asking) return { ...scene, dice, tally, line: 'Hit or miss?', forward: 'Show' };
  const forward = number < throws.length ? 'Next throw' : 'Show the chance';
  return { ...scene, dice, tally, line: ruleOnEvent(event, dice, rules), forward };
}
