import { gameToLink, rulesFromLink } from '@lib/game-link';
import { type ValuesOf } from '@lib/platform';
import {
  hasFinished,
  isHit,
  isOnWayBack,
  kitOf,
  needAt,
  placeOf,
  readThrow,
  type AnyThrow,
  type RuleSet,
} from '@lib/rules';
import { describeRules, explainThrow, textWords } from '@lib/text';
import { REFEREE_LINK } from './link';
import { explorerWords as words } from './words';

/** A question for the referee. */
export interface Dispute {
  readonly rules: RuleSet;
  readonly need: number;
  readonly wayBack: boolean;
  readonly dice: AnyThrow;
}

const USUAL = { need: 3, dice: [3, 4, 1] };

/** The same question under other rules, or the nearest that they allow. */
export function disputeUnder(
  { need, wayBack, dice }: Omit<Dispute, 'rules'>,
  rules: RuleSet,
): Dispute {
  return {
    rules,
    need: Math.min(need, rules.goal),
    wayBack: wayBack && Boolean(rules.back),
    dice: kitOf(rules).map((die, which) => die.find((face) => face === dice[which]) ?? die[0]!),
  };
}

/** `game` is the page's own, for a link that names none. */
export function readDispute(
  search: string,
  game?: RuleSet,
): { state: Dispute; problems: string[] } {
  const { values, problems } = REFEREE_LINK.read(search, game && gameToLink(game));
  const { need = USUAL.need, way, show } = values;
  const asked = { need, wayBack: way === 'down', dice: show?.[0] ?? USUAL.dice };
  return { state: disputeUnder(asked, rulesFromLink(values, game)), problems };
}

export function disputeToLink({
  rules,
  need,
  wayBack,
  dice,
}: Dispute): ValuesOf<typeof REFEREE_LINK.settings> {
  return { need, show: [dice], ...gameToLink(rules), way: wayBack ? 'down' : undefined };
}

export function placeInDispute({ need, rules, wayBack }: Dispute): number {
  return placeOf(need, rules, wayBack);
}

/** All that a verdict rests on besides the dice, since a link may have chosen it. */
export function describeAssumed({ rules, need, wayBack }: Dispute): string {
  return words.referee.assumed(need, wayBack, describeRules(rules));
}

export function settle(dispute: Dispute): { verdict: string; reason: string } {
  const { rules, dice } = dispute;
  const place = placeInDispute(dispute);
  const reading = readThrow(place, dice, rules);
  const after = place + reading.gained.length;
  const { wins, nowNeed, stillNeed, crossOff } = words.referee;
  const outcome = hasFinished(after, rules)
    ? wins
    : (isHit(reading) ? nowNeed : stillNeed)(needAt(after, rules), isOnWayBack(after, rules));
  return {
    verdict: isHit(reading) ? crossOff(reading.gained) : textWords.throws.miss,
    reason: `${explainThrow(place, dice, rules)} ${outcome}`,
  };
}
