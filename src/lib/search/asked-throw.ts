import { FACES, readThrow, STANDARD_RULES, totalOf, type Face, type Throw } from '@lib/rules';

/** A question about one throw: "I need 4 and threw 4 and 1". */
export interface AskedThrow {
  readonly need: number;
  readonly dice: Throw;
  readonly doubleStep: boolean;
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

/** Ways of naming two dice. "4-1" and "4+1" have lost their signs by now. */
const DICE: readonly RegExp[] = [
  /\bdouble (\d)\b/,
  /\b(\d) (?:(?:and|n|plus|with|then|a|an|on|the|other|shows?|is|die|blue|amber) )*(\d)\b/,
  /\b(?:threw|rolled|got|throw|roll) (\d)(\d)\b/,
];

/** Numbers that count something else: "4 players", "2 dice". */
const COUNTING =
  /\b(?:\d+ (?:players?|people|minutes?|mins?|rounds?|numbers|times)|1 die|2 dice)\b/g;

const isFace = (number: number): number is Face => FACES.includes(number as Face);

function diceIn(text: string): Throw | undefined {
  for (const pattern of DICE) {
    const [, one, other = one] = pattern.exec(text) ?? [];
    const [first, second] = [Number(one), Number(other)];
    if (isFace(first) && isFace(second)) return [first, second];
  }
  return undefined;
}

/** The number and the two dice that a query names, if it names all three. */
export function askedThrow(words: readonly string[]): AskedThrow | undefined {
  const text = words.join(' ').replace(COUNTING, '…');
  for (const match of NEEDS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const need = Number(match[1]);
    const dice = diceIn(
      `${text.slice(0, match.index)}…${text.slice(match.index + match[0].length)}`,
    );
    if (dice && need >= 1 && need <= STANDARD_RULES.goal) {
      return { need, dice, doubleStep: text.includes('double step') };
    }
  }
  return undefined;
}

/** The address of the ruling that covers a throw. */
export function rulingFor({ need, dice, doubleStep }: AskedThrow): string {
  const { kind } = readThrow(need, dice, { ...STANDARD_RULES, doubleStep: true });
  const early = need <= FACES.length;
  switch (kind) {
    case 'doubleStep':
      return doubleStep ? '/rules/#two-dice-two-numbers' : '/rules/#one-number-only';
    case 'total':
      return early ? '/rules/#total-up-to-6' : '/rules/#making-7-to-12';
    case 'miss':
      return early ? '/rules/#skipping-ahead' : '/rules/#high-die';
    case 'single':
      if (totalOf(dice) === need + 1) return '/faq/#can-one-throw-count-for-two-numbers';
      return dice[0] === dice[1] ? '/rules/#on-both-dice' : '/rules/#adding-too-soon';
  }
}
