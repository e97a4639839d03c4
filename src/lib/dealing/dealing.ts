import * as v from 'valibot';
import { ADDENDS, ALL_FACTS, factList, indexOfFact, type Fact } from '@lib/addition';
import { createGenerator, pick, randomSeed, SEEDS } from '@lib/engine';
import { defineLink, oneOf, shortText, unlessUsual, whole } from '@lib/platform';
import { totalOf } from '@lib/rules';
import { wholeSchema } from '@lib/saves';
import { menuOf, MOST_STEPS, onBoard, type Activity, type Scene } from '@lib/stage';
import { words } from './words';

type Choices = Readonly<Record<string, string>>;

/** Pairs of numbers, from a list or the dice, each taken through a few scenes. */
export interface Dealing<Setup extends Choices> {
  readonly setup: Setup;
  /** A link's list. With none, they are dealt. */
  readonly facts: readonly Fact[];
  readonly seed: number;
  readonly title?: string;
  /** Which pair is on show, from 1. The title is round 0. */
  readonly round: number;
  /** Which of its scenes, from 0. */
  readonly beat: number;
}

/** The title has no board. */
export interface DealtScene<Board> extends Scene {
  readonly board?: Board;
}

interface Menu<Value extends string> {
  readonly label: string;
  /** The first is the usual one. */
  readonly names: Readonly<Record<Value, string>>;
}

export interface Deal<Setup extends Choices> {
  readonly fact: Fact;
  readonly setup: Setup;
  readonly round: number;
  readonly seed: number;
}

interface Recipe<Setup extends Choices, Board> {
  /** Each link setting's values. The first is the usual one. */
  readonly options: { readonly [Key in keyof Setup]: readonly Setup[Key][] };
  /** The one that chooses the pool, which a list has no use for. */
  readonly poolBy: keyof Setup;
  pool(setup: Setup): readonly Fact[];
  /** The last is the answer, and names the press that deals the next. */
  scenes(deal: Deal<Setup>): DealtScene<Board>[];
  answer(deal: Deal<Setup>): string;
  words(): { name: string; begin: string; menus: { [Key in keyof Setup]: Menu<Setup[Key]> } };
}

/** Like cards: the whole pool before any comes again, and never one twice running. */
function dealt(pool: readonly Fact[], seed: number, at: number): Fact {
  const generator = createGenerator(seed);
  const left = [...pool];
  const pack = pool.map(() => left.splice(left.indexOf(pick(generator, left)), 1)[0]!);
  return pack[at % pack.length]!;
}

/** A new pair whose total is within the list's. */
function anotherFor(facts: readonly Fact[], seed: number): Fact[] {
  const totals = facts.map(totalOf);
  const asked = facts.map(indexOfFact);
  const pool = ALL_FACTS.filter(
    (fact, index) =>
      !asked.includes(index) &&
      !fact.includes(0) &&
      totalOf(fact) >= Math.min(...totals) &&
      totalOf(fact) <= Math.max(2, ...totals),
  );
  return pool.length > 0 ? [pick(createGenerator(seed, facts.length), pool)] : [];
}

/** An activity that deals pairs. Its recipe says only what happens to one. */
export function dealingActivity<Setup extends Choices, Board>(
  recipe: Recipe<Setup, Board>,
): Activity<Dealing<Setup>, DealtScene<Board>> {
  type State = Dealing<Setup>;
  const keys = Object.keys(recipe.options);
  const forEachOption = <T>(
    make: (values: readonly string[], key: string) => T,
  ): Record<string, T> =>
    Object.fromEntries(keys.map((key) => [key, make(recipe.options[key]!, key)]));
  const COMMON = defineLink({ facts: factList, seed: whole(SEEDS), title: shortText(60) });
  const OWN = defineLink(forEachOption((values) => oneOf(values)));

  const dealOf = ({ setup, facts, seed, round }: State): Deal<Setup> => {
    const fact = facts[(round - 1) % facts.length] ?? dealt(recipe.pool(setup), seed, round - 1);
    return { fact, setup, round, seed };
  };
  const scenesOf = (state: State): DealtScene<Board>[] => {
    if (state.round > 0) return recipe.scenes(dealOf(state));
    const { name, begin } = recipe.words();
    return [{ headline: words.ready, line: onBoard(state.title) ?? name, forward: begin }];
  };
  const lastBeat = (state: State): number => scenesOf(state).length - 1;
  const addend = v.picklist(ADDENDS);

  return {
    link: {
      read(search) {
        const [common, own] = [COMMON.read(search), OWN.read(search)];
        const { facts = [], seed = randomSeed(), title } = common.values;
        const setup = forEachOption((values, key) => own.values[key] ?? values[0]) as Setup;
        return {
          state: { setup, facts, seed, title, round: 0, beat: 0 },
          problems: [...common.problems, ...own.problems],
        };
      },
      write: ({ setup, facts, title }, search) =>
        OWN.query(
          forEachOption((values, key) => unlessUsual(setup[key], values[0])),
          COMMON.query({ facts: facts.length > 0 ? facts : undefined, title }, search),
        ),
    },
    schema: v.pipe(
      v.object({
        setup: v.object(forEachOption((values) => v.picklist(values))),
        facts: v.array(v.strictTuple([addend, addend])),
        seed: wholeSchema(SEEDS),
        title: v.optional(v.string()),
        round: wholeSchema(MOST_STEPS),
        beat: wholeSchema(MOST_STEPS),
      }) as unknown as v.GenericSchema<unknown, State>,
      v.check((state) => state.beat <= lastBeat(state)),
    ),
    step(state, way) {
      const { round, beat } = state;
      if (way === 'forward')
        return beat < lastBeat(state)
          ? { ...state, beat: beat + 1 }
          : { ...state, round: round + 1, beat: 0 };
      if (beat > 0) return { ...state, beat: beat - 1 };
      const before = { ...state, round: round - 1 };
      return round > 0 ? { ...before, beat: lastBeat(before) } : undefined;
    },
    scene: (state) => scenesOf(state)[state.beat]!,
    tools: (state) =>
      keys
        .filter((key) => key !== recipe.poolBy || state.facts.length === 0)
        .map((key, at) => {
          const { label, names } = recipe.words().menus[key] as Menu<string>;
          const choose = (value: string): State => ({
            ...state,
            setup: { ...state.setup, [key]: value },
            beat: 0,
          });
          return { ...menuOf(label, names, state.setup[key]!, choose), folded: at > 0 };
        }),
    hasEnded: (state, rounds = state.facts.length) =>
      rounds > 0 && state.round >= rounds && state.beat === lastBeat(state),
    answer: (state) => (state.round > 0 ? recipe.answer(dealOf(state)) : undefined),
    oneMore: (state) =>
      state.facts.length > 0
        ? { ...state, facts: [...state.facts, ...anotherFor(state.facts, state.seed)] }
        : state,
  };
}
