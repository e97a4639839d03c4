import * as v from 'valibot';
import { randomSeed, SEEDS } from '@lib/engine';
import { MYSTERY_LINK } from '@lib/experiment';
import { joinSentences } from '@lib/language';
import { FACES } from '@lib/rules';
import { wholeSchema } from '@lib/saves';
import { grow, type Activity, type ActivityTool, type Scene, type Way } from '@lib/stage';
import { describeTotals, judgeDie } from '@lib/statistics';
import { facesOf, throwMystery } from './die';
import { words } from './words';

export const VOTES = ['fair', 'loaded'] as const;
export const MOST_MYSTERY_THROWS = 100_000;

/** Multiples of 6, so that what a fair die should give is easy to work out. */
const RUNGS = [12, 60, 120, 600];
const SOME_MORE = 60;

/** A die that may be loaded is thrown, voted on, and then shown for what it is. */
export interface Mystery {
  readonly seed: number;
  readonly size: number;
  /** The throws that Back leaves alone. */
  readonly floor: number;
  readonly voting?: boolean;
  readonly vote?: (typeof VOTES)[number];
  /** How many throws the class had seen when it was told. */
  readonly toldAt?: number;
}

export interface MysteryScene extends Scene {
  readonly line: string;
  /** What the throws show, whatever the class has been asked or told. */
  readonly seen: string;
  readonly counts: readonly number[];
  readonly latest?: number;
  /** Of each face, once the class has been told. */
  readonly chances?: readonly number[];
}

export function newDie(seed: number = randomSeed()): Mystery {
  return { seed, size: 0, floor: 0 };
}

export function throwMore(mystery: Mystery, more: number): Mystery {
  return { ...mystery, size: Math.min(MOST_MYSTERY_THROWS, mystery.size + more), voting: false };
}

function step(now: Mystery, way: Way): Mystery | undefined {
  const { size, floor, voting, toldAt } = now;
  const forward = way === 'forward';
  if (toldAt !== undefined)
    return forward ? undefined : { ...now, voting: true, toldAt: undefined };
  if (voting) return { ...now, voting: false, toldAt: forward ? size : undefined };
  const next = grow(RUNGS, { size, floor, revealed: false }, way);
  return next && { ...now, size: next.size, voting: next.revealed };
}

/** What the die is, and how strong the evidence was when the class was told. */
function truthOf(
  { seed, vote }: Mystery,
  toldAt: number,
): Pick<MysteryScene, 'headline' | 'line' | 'chances'> {
  const faces = facesOf(seed);
  const extra = faces.length - FACES.length;
  const wasRight = vote === (extra > 0 ? 'loaded' : 'fair');
  return {
    headline: extra > 0 ? words.isLoaded(faces.at(-1)!, extra > 1 ? 3 : 2) : words.isFair,
    line: joinSentences([
      vote && (wasRight ? words.votedRight : words.votedWrong[vote]),
      judgeDie(throwMystery(seed, toldAt).counts, extra > 0),
    ]),
    chances: FACES.map((face) => faces.filter((each) => each === face).length / faces.length),
  };
}

function scene(mystery: Mystery): MysteryScene {
  const { seed, size, voting, toldAt } = mystery;
  const thrown = throwMystery(seed, size);
  const found = size > 0 ? describeTotals(thrown.counts, FACES) : words.throwToFindOut;
  if (toldAt !== undefined) return { ...thrown, seen: found, ...truthOf(mystery, toldAt) };
  const seen = size > 0 ? joinSentences([found, words.isThatLuck]) : found;
  const asking = { ...thrown, seen, headline: words.fairOrLoaded };
  if (voting) return { ...asking, line: words.timeToVote, forward: words.showTruth };
  const next = step(mystery, 'forward')!;
  return { ...asking, line: seen, forward: next.voting ? words.vote : words.throwTo(next.size) };
}

function tools(mystery: Mystery): ActivityTool<Mystery>[] {
  return [
    { label: words.more(SOME_MORE), byClicker: true, onPress: () => throwMore(mystery, SOME_MORE) },
    mystery.toldAt === undefined
      ? {
          label: words.voteNow,
          byClicker: true,
          off: mystery.voting,
          onPress: () => ({ ...mystery, voting: true }),
        }
      : { label: words.newDie, byClicker: true, onPress: () => newDie() },
  ];
}

const sizeSchema = wholeSchema({ min: 0, max: MOST_MYSTERY_THROWS });

export const MYSTERY: Activity<Mystery, MysteryScene> = {
  link: {
    read(search) {
      const { values, problems } = MYSTERY_LINK.read(search);
      return { state: newDie(values.mystery), problems };
    },
    write: ({ seed }, search) => MYSTERY_LINK.query({ mystery: seed }, search),
  },
  schema: v.object({
    seed: wholeSchema(SEEDS),
    size: sizeSchema,
    floor: sizeSchema,
    voting: v.optional(v.boolean()),
    vote: v.optional(v.picklist(VOTES)),
    toldAt: v.optional(sizeSchema),
  }),
  step,
  scene,
  tools,
};
