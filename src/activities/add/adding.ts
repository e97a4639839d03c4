import { createDice, createGenerator, pick, type DiceSource } from '@lib/engine';
import type { AnyThrow } from '@lib/rules';
import type { Drawing } from '@lib/sums';
import { suits, throwsFor, type Topic, type TopicKind } from './topic';

/** Without dice, it is the title that begins another topic. */
export interface Sum {
  readonly kind: TopicKind;
  readonly dice: AnyThrow;
  readonly missing: boolean;
}

/** "Add the dice": sums, each asked, worked and answered. */
export interface Adding extends Drawing {
  /** The dice show only briefly. */
  readonly flash: boolean;
  readonly realDice: boolean;
  /** A plan's own words: the name of these sums, and how each is first asked. */
  readonly title?: string;
  readonly question?: string;
  readonly topic: Topic;
  readonly dice: DiceSource;
  readonly sums: readonly Sum[];
  /** How many of `sums` have been reached. The last of those is on show. */
  readonly seen: number;
  /** The step of its working, from 0. A change of picture can change how many there are. */
  readonly step: number | 'answer';
}

const sumOf = ({ kind, missing }: Topic, dice: AnyThrow): Sum => ({ kind, dice, missing });

export const isTitle = ({ dice }: Sum): boolean => dice.length === 0;

/** The sum or title on show. */
export function currentSum({ topic, sums, seen }: Adding): Sum {
  return sums[seen - 1] ?? { ...(sums[0] ?? sumOf(topic, [])), dice: [] };
}

/** The sums reached since the topic's title. */
export function sumsOfTopic({ sums, seen }: Adding): readonly Sum[] {
  const reached = sums.slice(0, seen);
  return reached.slice(reached.map(isTitle).lastIndexOf(true) + 1);
}

function drawDice(adding: Adding): AnyThrow {
  const { topic, dice, sums } = adding;
  const scripted = dice.script[sums.length];
  if (scripted && suits(topic.kind, scripted)) return scripted;

  const all = throwsFor(topic);
  const past = sumsOfTopic(adding);
  const notIn = (some: readonly Sum[]): AnyThrow[] => {
    const used = new Set(some.map((sum) => sum.dice.join()));
    return all.filter((each) => !used.has(each.join()));
  };
  // A list is asked in its own order the first time through.
  const [inOrder] = topic.kind === 'facts' ? notIn(past) : [];
  // Dealt like cards, so that every throw comes up, and never the same one twice running.
  const dealt = past.filter(({ kind }) => kind === topic.kind).length % all.length;
  const pool = notIn(past.slice(-Math.max(1, dealt)));
  return inOrder ?? pick(createGenerator(dice.seed, sums.length), pool.length > 0 ? pool : all);
}

/** How many steps a sum has before its answer. */
type CountSteps = (sum: Sum) => number;

export function addingForward(adding: Adding, stepsIn: CountSteps): Adding {
  const { topic, sums, seen, step } = adding;
  if (step !== 'answer') {
    return { ...adding, step: step + 1 < stepsIn(currentSum(adding)) ? step + 1 : 'answer' };
  }
  const drawn = seen < sums.length ? sums : [...sums, sumOf(topic, drawDice(adding))];
  return { ...adding, sums: drawn, seen: seen + 1, step: isTitle(drawn[seen]!) ? 'answer' : 0 };
}

export function addingBack(adding: Adding, stepsIn: CountSteps): Adding | undefined {
  const { seen, step } = adding;
  if (seen === 0) return undefined;
  const sum = currentSum(adding);
  const steps = isTitle(sum) ? 0 : stepsIn(sum);
  const at = step === 'answer' ? steps : Math.min(step, steps - 1);
  return at > 0 ? { ...adding, step: at - 1 } : { ...adding, seen: seen - 1, step: 'answer' };
}

/** Puts these dice on the table: as the next sum, or in place of one not yet answered. */
export function chooseSum(adding: Adding, dice: AnyThrow): Adding {
  const kept = adding.sums.slice(0, adding.step === 'answer' ? adding.seen : adding.seen - 1);
  return { ...adding, sums: [...kept, sumOf(adding.topic, dice)], seen: kept.length + 1, step: 0 };
}

/** Clears the table for a new topic. The old sums stay behind it; a link's unused throws go. */
export function changeTopic(adding: Adding, part: Partial<Topic>): Adding {
  const topic = { ...adding.topic, ...part };
  const kept = adding.sums.slice(0, adding.seen);
  if (isTitle(currentSum(adding))) kept.pop();
  const sums = kept.length > 0 ? [...kept, sumOf(topic, [])] : [];
  return {
    ...adding,
    topic,
    dice: createDice(adding.dice.seed),
    sums,
    seen: sums.length,
    step: 'answer',
  };
}
