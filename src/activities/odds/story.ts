import * as v from 'valibot';
import { randomSeed, SEEDS } from '@lib/engine';
import { defineLink, oneOf, whole } from '@lib/platform';
import { CLOCK_NUMBERS } from '@lib/rules';
import { wholeSchema } from '@lib/saves';
import { MOST_STEPS, type Activity, type Scene, type Tool } from '@lib/stage';
import { cliff, ones, pyramid, squares, white } from './counting';
import {
  PART_NAMES,
  type Beat,
  type Needs,
  type Part,
  type PartName,
  type Question,
  type Telling,
} from './part';
import { due, game, lead, wait } from './waiting';
import { words } from './words';

const PARTS: Record<PartName, Part> = {
  squares,
  white,
  ones,
  cliff,
  pyramid,
  wait,
  due,
  game,
  lead,
};

const NEEDS = { min: 1, max: CLOCK_NUMBERS.length };
const LINK = defineLink({ part: oneOf(PART_NAMES), seed: whole(SEEDS), need: whole(NEEDS) });

export interface StoryScene extends Scene, Beat {
  readonly line: string;
  readonly question?: Question;
  /** The answer has been shown, so it is too late to guess. */
  readonly answered: boolean;
  /** A guess beside the truth, while the picture is the one that answers it. */
  readonly verdict?: string;
}

const lastBeat = ({ part, seed }: Telling): number => PARTS[part].lastBeat(seed);
const answeredAt = (telling: Telling): number =>
  PARTS[telling.part].answeredAt ?? lastBeat(telling);

const toldAt = (telling: Telling): number =>
  answeredAt(telling) - (PARTS[telling.part].toldEarly ? 1 : 0);

export const begin = (part: PartName, seed: number): Telling => ({ part, seed, at: 0, seen: 0 });
export const questionOf = (part: PartName): Question | undefined => PARTS[part].question?.();
export const isAnswered = (telling: Telling): boolean => telling.seen >= toldAt(telling);

export function goTo(telling: Telling, at: number): Telling {
  return { ...telling, at, seen: Math.max(telling.seen, at), needs: undefined };
}

export function showAnswer(telling: Telling): Telling {
  return goTo(telling, answeredAt(telling));
}

/** A first guess sets the part going. It can be changed until the answer has been seen. */
export function guess(telling: Telling, option: number): Telling {
  return isAnswered(telling) ? telling : { ...goTo(telling, telling.at || 1), guess: option };
}

export function movePlayers(telling: Telling, needs: Needs): Telling {
  return { ...goTo(telling, telling.at || 1), needs };
}

/** With new dice. A guess stands, since it was made before the answer was known. */
export function again(telling: Telling): Telling {
  const fresh = begin(telling.part, randomSeed());
  if (telling.guess === undefined || !isAnswered(telling)) return fresh;
  return { ...fresh, guess: telling.guess, seen: lastBeat(fresh) };
}

export function nameAgain({ part }: Telling): string {
  return PARTS[part].random ? words.newDice : words.startAgain;
}

function scene(telling: Telling): StoryScene {
  const question = questionOf(telling.part);
  const answered = isAnswered(telling);
  const said = question?.options[telling.guess ?? -1];
  const truth = question?.options[question.right] ?? '';
  const answers = telling.at === toldAt(telling) || telling.at === answeredAt(telling);
  const judged = answers && !telling.needs && said;
  return {
    ...PARTS[telling.part].beat(telling),
    headline: question?.ask ?? words.squares.headline,
    question,
    answered,
    verdict: judged ? (said === truth ? words.right : words.wrong)(said, truth) : undefined,
  };
}

function tools(telling: Telling): Tool<Telling>[] {
  return [
    isAnswered(telling)
      ? {
          label: nameAgain(telling),
          byClicker: true,
          onPress: () => begin(telling.part, randomSeed()),
        }
      : { label: words.showAnswer, byClicker: true, onPress: () => showAnswer(telling) },
  ];
}

export const STORY: Activity<Telling, StoryScene> = {
  link: {
    read(search) {
      const { values, problems } = LINK.read(search);
      const { part = 'squares', seed = randomSeed(), need = 1 } = values;
      return { state: goTo(begin(part, seed), part === 'cliff' ? need - 1 : 0), problems };
    },
    write: ({ part, seed }, search) => LINK.query({ part, seed }, search),
  },
  schema: v.pipe(
    v.object({
      part: v.picklist(PART_NAMES),
      seed: wholeSchema(SEEDS),
      at: wholeSchema(MOST_STEPS),
      seen: wholeSchema(MOST_STEPS),
      guess: v.optional(wholeSchema({ min: 0, max: 2 })),
      needs: v.optional(v.strictTuple([wholeSchema(NEEDS), wholeSchema(NEEDS)])),
    }),
    v.check((telling) => telling.at <= lastBeat(telling)),
  ),
  step(telling, way) {
    const at = telling.at + (way === 'forward' ? 1 : -1);
    if (at < 0 || at > lastBeat(telling)) return undefined;
    // Going back covers the answer again.
    return goTo(way === 'back' ? { ...telling, seen: at } : telling, at);
  },
  scene,
  tools,
  answer({ part }) {
    const question = questionOf(part);
    return question?.options[question.right];
  },
};
