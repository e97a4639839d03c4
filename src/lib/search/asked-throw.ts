import {
  CENTENNIAL_RULES,
  DOUBLE_STEP_RULES,
  FACES,
  isThrowWith,
  kitOf,
  readThrow,
  STANDARD_RULES,
  totalOf,
  type AnyThrow,
  type RuleSet,
} from '@lib/rules';

/** A question about one throw: "I need 4 and threw 4 and 1". */
export interface AskedThrow {
  readonly need: number;
  readonly dice: AnyThrow;
  /** Centennial's, if three dice are named. */
  readonly rules: RuleSet;
}

const SMALL = '(?:(?:a|an|the|my|number|to|get|make|throw|roll|for|is|was|of) )*';
const NUMBER = `${SMALL}(\\d+)\\b`;

/** Ways of naming the needed number, surest first. */
const NEEDS: readonly RegExp[] = [
  `\\b(?:need|needs|needed|needing|want|wants|wanted|target|chasing) ${NUMBER}`,
  `\\b(?:on|at|after|up to|(?:looking|going|trying|waiting|aiming) (?:for|to)) ${NUMBER}`,
  `\\b(?:counts?|makes?|as|for|cross|off|give me|gives?|get|have|take|claim|equals?) ${NUMBER}`,
  `\\b(?:is|it|that) (?:a|an) (\\d+)\\b`,
  `\\b(?:a|an) (\\d+)$`,
].map((pattern) => new RegExp(pattern, 'g'));

const NEXT_DIE = ' (?:(?:and|n|plus|with|then|a|an|on|the|other|shows?|is|die|blue|amber) )*(\\d)';

/** Ways of naming the dice. "4-1" and "4+1" have lost their signs by now. */
const DICE: readonly RegExp[] = [
  new RegExp(`\\b(\\d)${NEXT_DIE}${NEXT_DIE}\\b(?! (?:too|as well|also))`),
  /\bdouble (\d)\b/,
  new RegExp(`\\b(\\d)${NEXT_DIE}\\b`),
  /\b(?:threw|rolled|got|throw|roll) (\d)(\d)(\d)?\b/,
];

/** Numbers that count something else: "4 players", "2 dice". */
const COUNTING =
  /\b(?:\d+ (?:players?|people|minutes?|mins?|rounds?|numbers|times)|1 die|[23] dice)\b/g;

function diceIn(text: string): number[] {
  const [, ...faces] = DICE.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  const dice = faces.filter(Boolean).map(Number);
  return dice.length === 1 ? [...dice, ...dice] : dice;
}

function rulesFor(dice: AnyThrow, text: string): RuleSet {
  if (dice.length > 2) return CENTENNIAL_RULES;
  return text.includes('double step') ? DOUBLE_STEP_RULES : STANDARD_RULES;
}

/** The number and the dice that a query names, if it names both. */
export function askedThrow(words: readonly string[]): AskedThrow | undefined {
  const text = words.join(' ').replace(COUNTING, '…');
  for (const match of NEEDS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const need = Number(match[1]);
    const dice = diceIn(
      `${text.slice(0, match.index)}…${text.slice(match.index + match[0].length)}`,
    );
    const rules = rulesFor(dice, text);
    if (need >= 1 && need <= rules.goal && isThrowWith(kitOf(rules), dice))
      return { need, dice, rules };
  }
  return undefined;
}

/** The address of the ruling that covers a throw. */
export function rulingFor({ need, dice, rules }: AskedThrow): string {
  if (rules.run) return '/centennial/#one-two-or-three';
  const { kind } = readThrow(need, dice, DOUBLE_STEP_RULES);
  const early = need <= FACES.length;
  switch (kind) {
    case 'doubleStep':
      return rules.doubleStep ? '/rules/#two-dice-two-numbers' : '/rules/#one-number-only';
    case 'total':
      return early ? '/rules/#total-up-to-6' : '/rules/#making-7-to-12';
    case 'miss':
      return early ? '/rules/#skipping-ahead' : '/rules/#high-die';
    case 'single':
      if (totalOf(dice) === need + 1) return '/faq/#can-one-throw-count-for-two-numbers';
      return dice[0] === dice[1] ? '/rules/#on-both-dice' : '/rules/#adding-too-soon';
  }
}
