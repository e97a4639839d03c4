import { createGenerator, nextWord } from '@lib/engine';
import { FACES, STANDARD_RULES } from '@lib/rules';
import { grow } from '@lib/stage';
import { chanceOfSuchShares, describeTotals, howOften, SUSPICIOUS, UNUSUAL } from '@lib/statistics';
import { formatNumber } from '@lib/language';
import { countOf } from '@lib/english';
import { throwSample } from './sample';

export const VOTES = ['fair', 'loaded'] as const;
export const MOST_MYSTERY_THROWS = 100_000;

/** Multiples of 6, so that what a fair die should give is easy to work out. */
const RUNGS = [12, 60, 120, 600];

export interface Mystery {
  readonly seed: number;
  readonly throws: number;
  readonly voting?: boolean;
  readonly vote?: (typeof VOTES)[number];
  /** How many throws the class had seen when it was told. */
  readonly toldAt?: number;
}

/** Half of all mystery dice are fair. On the rest, one face is two or three times as likely. */
export function facesOf(seed: number): number[] {
  const generator = createGenerator(seed, 1);
  const pick = (choices: number): number => (nextWord(generator) >>> 8) % choices;
  const extra = [0, 0, 1, 2][pick(4)]!;
  return [...FACES, ...Array(extra).fill(FACES[pick(FACES.length)])];
}

export function throwMystery(seed: number, throws: number): { counts: number[]; latest?: number } {
  const faces = facesOf(seed);
  const outcomes = throwSample({ ...STANDARD_RULES, dice: [faces] }, seed, 0, throws);
  const counts = FACES.map(() => 0);
  for (const outcome of outcomes) counts[faces[outcome]! - 1]! += 1;
  return { counts, latest: faces[outcomes[throws - 1]!] };
}

export function describeMystery({ seed, throws, voting, toldAt }: Mystery): string {
  if (voting) return 'Time to vote. Hands up for fair. Hands up for loaded. How sure are you?';
  if (throws === 0) return 'Is this die fair, or is one face more likely? Throw it to find out.';
  const { counts } = throwMystery(seed, throws);
  return `${describeTotals(counts, FACES)}${toldAt === undefined ? ' Is that luck?' : ''}`;
}

/** What the die is, and how strong the evidence was when the class was told. */
export function tellTruth({ seed, vote, toldAt = 0 }: Mystery): {
  truth: string;
  evidence: string;
} {
  const faces = facesOf(seed);
  const extra = faces.length - FACES.length;
  const kind = extra > 0 ? 'loaded' : 'fair';
  const truth =
    extra > 0
      ? `Loaded: the ${faces.at(-1)} is ${extra > 1 ? 'three times' : 'twice'} as likely`
      : 'The die is fair';
  const voted = !vote ? '' : vote === kind ? 'Your vote was right. ' : `You voted ${vote}. `;
  const chance = chanceOfSuchShares(throwMystery(seed, toldAt).counts);
  if (chance === undefined)
    return {
      truth,
      evidence: `${voted}With ${countOf(toldAt, 'throw')}, there was too little evidence either way.`,
    };
  const strength = chance >= UNUSUAL ? 'no real' : chance >= SUSPICIOUS ? 'some' : 'very strong';
  const fluke =
    chance >= UNUSUAL === extra > 0
      ? extra > 0
        ? ' More throws would have shown it.'
        : ' This was one of those times.'
      : '';
  const often = `a fair die is this uneven ${howOften(chance)}`;
  return {
    truth,
    evidence: `${voted}${formatNumber(toldAt)} throws gave ${strength} evidence of loading: ${often}.${fluke}`,
  };
}

/** Where a press of the clicker leads, and what it is called. Undefined at either end. */
export function stepMystery(
  now: Mystery,
  forward: boolean,
  floor: number = 0,
): { to: Mystery; name: string } | undefined {
  const { throws, voting, toldAt } = now;
  if (toldAt !== undefined)
    return forward ? undefined : { to: { ...now, voting: true, toldAt: undefined }, name: 'Back' };
  if (voting)
    return {
      to: { ...now, voting: false, toldAt: forward ? throws : undefined },
      name: 'Show the truth',
    };
  const next = grow(RUNGS, { size: throws, revealed: false }, forward, floor);
  return (
    next && {
      to: { ...now, throws: next.size, voting: next.revealed },
      name: next.revealed ? 'Vote' : `Throw to ${next.size}`,
    }
  );
}
