import * as v from 'valibot';
import { createDice, createGenerator, pick } from '@lib/engine';
import { anyThrows, DICE_LINK } from '@lib/game-link';
import { joinSentences } from '@lib/language';
import { defineLink, whole, type Linked, type Setting } from '@lib/platform';
import {
  allThrows,
  CENTENNIAL_RULES as RULES,
  choicesFrom,
  CLOCK_RANGE,
  countedFaces,
  isThrowWith,
  kitOf,
  makingsOf,
  needAt,
  readThrow,
  totalOf,
  type AnyThrow,
  type Making,
} from '@lib/rules';
import { wholeSchema } from '@lib/saves';
import type { Activity, ActivityTool, Scene } from '@lib/stage';
import { describeMaking } from '@lib/text';
import { words } from './words';

/** What one throw of three dice makes: every number, or else the run from a needed one. */
export interface Makes {
  readonly dice: AnyThrow;
  /** On the way up, in Centennial. */
  readonly need?: number;
  /** Which of its scenes is on show. */
  readonly at: number;
}

export interface MakesScene extends Scene {
  /** Those shown so far. Nothing marks the places of the rest, whose number is a question too. */
  readonly makings: readonly Making[];
  /** The line's two parts. In large type: the latest sum, and at last the list or the ruling. */
  readonly large?: string;
  readonly small?: string;
  /** The number that stopped a run. */
  readonly missed?: number;
}

function listScenes(dice: AnyThrow): MakesScene[] {
  const all = choicesFrom(dice.length).map((counted) => ({
    counted,
    number: totalOf(countedFaces(dice, counted)),
  }));
  const sizeOf = ({ counted }: Making): number => countedFaces(dice, counted).length;
  const forwardTo = (next?: Making): string =>
    next ? words.list.show[sizeOf(next) - 1]! : words.list.showNumbers;
  const different = [...new Set(all.map(({ number }) => number))].sort((one, other) => one - other);
  const headline = words.list.ask;
  return [
    { headline, small: words.list.how, makings: [], forward: forwardTo(all[0]) },
    ...all.map((making, at) => ({
      headline,
      large: describeMaking(making, dice),
      makings: all.slice(0, at + 1),
      forward: forwardTo(all[at + 1]),
    })),
    {
      headline,
      small: words.list.count(all.length, different.length),
      makings: all,
      large: words.list.numbers(different),
    },
  ];
}

function runScenes(dice: AnyThrow, need: number): MakesScene[] {
  const { gained } = readThrow(need, dice, RULES);
  const all = makingsOf({ gained }, dice);
  const headline = words.run.ask(need);
  // The button is the same whether or not the next number is made, so it tells nothing.
  const tryFor = (gain: number): string => words.run.tryFor(needAt(need + gain, RULES));
  const missed = needAt(need + gained.length, RULES);
  return [
    { headline, small: words.list.how, makings: [], forward: tryFor(0) },
    ...all.map((making, at) => ({
      headline,
      large: describeMaking(making, dice),
      small: words.run.andNext,
      makings: all.slice(0, at + 1),
      forward: tryFor(at + 1),
    })),
    {
      headline,
      small: words.run.nothingMakes(missed),
      makings: all,
      missed,
      large:
        gained.length === 0
          ? words.run.miss
          : need + gained.length - 1 > RULES.goal
            ? words.run.reachesAndTurns(RULES.goal, gained.at(-1)!)
            : words.run.reaches(gained.at(-1)!),
    },
  ];
}

const scenesOf = ({ dice, need }: Makes): MakesScene[] =>
  need ? runScenes(dice, need) : listScenes(dice);

const isThreeDice = (dice?: AnyThrow): boolean => isThrowWith(kitOf(RULES), dice);

const threeDice: Setting<AnyThrow> = {
  accepts: () => words.acceptsThrow,
  read(text) {
    const [dice, ...more] = anyThrows.read(text) ?? [];
    return more.length === 0 && isThreeDice(dice) ? dice : undefined;
  },
  write: (dice) => anyThrows.write([dice]),
};

const LINK = defineLink({
  throws: threeDice,
  need: whole(CLOCK_RANGE),
  seed: DICE_LINK.settings.seed,
});

const thrown = (seed: number = createDice().seed): AnyThrow =>
  pick(createGenerator(seed), allThrows(RULES));

const link: Linked<Makes> = {
  read(search) {
    const { values, problems } = LINK.read(search);
    return {
      state: { dice: values.throws ?? thrown(values.seed), need: values.need, at: 0 },
      problems,
    };
  },
  write: ({ dice, need }, search) => LINK.query({ throws: dice, need }, search),
};

function tools(makes: Makes): ActivityTool<Makes>[] {
  const last = scenesOf(makes).length - 1;
  return [
    {
      label: words.showAll,
      byClicker: true,
      off: makes.at === last,
      onPress: () => ({ ...makes, at: last }),
    },
    {
      label: words.throwAgain,
      byClicker: true,
      folded: makes.at < last,
      onPress: () => ({ ...makes, dice: thrown(), at: 0 }),
    },
  ];
}

export const MAKES: Activity<Makes, MakesScene> = {
  link,
  schema: v.pipe(
    v.object({
      dice: v.pipe(
        v.array(v.number()),
        v.check((dice) => isThreeDice(dice)),
      ),
      need: v.optional(wholeSchema(CLOCK_RANGE)),
      at: v.pipe(v.number(), v.integer()),
    }),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.issues && !(dataset.typed && scenesOf(dataset.value)[dataset.value.at]))
        addIssue();
    }),
  ),
  step(makes, way) {
    const at = makes.at + (way === 'forward' ? 1 : -1);
    return scenesOf(makes)[at] && { ...makes, at };
  },
  scene(makes) {
    const scene = scenesOf(makes)[makes.at]!;
    return { ...scene, line: joinSentences([scene.large, scene.small]) };
  },
  tools,
  answer(makes) {
    const { large, makings, missed } = scenesOf(makes).at(-1)!;
    const ways = makings.map((making) => describeMaking(making, makes.dice));
    return missed ? words.run.answer(large!, ways, missed) : large;
  },
};
