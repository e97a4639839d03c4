import { nameFact } from '@lib/addition';
import type { AnyThrow } from '@lib/rules';
import { menuOf, onBoard, type Activity, type ActivityTool } from '@lib/stage';
import {
  answerOf,
  emptyBoard,
  KITS,
  sumScenes,
  sumTools,
  sumWords,
  unswapped,
  type Faces,
  type Picking,
  type SumBoard,
  type SumScene,
} from '@lib/sums';
import {
  addingBack,
  addingForward,
  changeTopic,
  chooseSum,
  currentSum,
  isTitle,
  sumsOfTopic,
  type Adding,
  type Sum,
} from './adding';
import { link, schema } from './link';
import { topicMenu } from './menu';
import { anotherLike } from './one-more';
import {
  alwaysMakesTen,
  asksMissing,
  diceCountOf,
  everyThrowOf,
  facesOf,
  familyTaught,
  nameTopic,
  needsAllFaces,
  type Topic,
} from './topic';
import { words } from './words';

function scenesOf(adding: Adding, sum: Sum): SumScene[] {
  const { kind, dice } = sum;
  const problem = { addends: dice.slice(0, diceCountOf(kind)), missing: asksMissing(sum) };
  // A flash hides every die, which leaves none to cover.
  const look = adding.flash && adding.look === 'cover' ? 'dots' : adding.look;
  return sumScenes({ ...adding, look }, problem, adding.seen, familyTaught(kind, dice));
}

/** Whether the sum on show is the last of a list to be asked, whatever the teacher has put between. */
function completesList(adding: Adding): boolean {
  const asked = sumsOfTopic(adding).map(({ dice }) => dice.join());
  const firsts = adding.topic.facts.map((fact) => asked.indexOf(fact.join()));
  return !firsts.includes(-1) && Math.max(...firsts) === asked.length - 1;
}

function scene(adding: Adding): SumScene {
  const { flash } = adding;
  const sum = currentSum(adding);
  // The topic is named only while no sum is on show, because its name could answer one.
  if (isTitle(sum)) {
    const board = { ...emptyBoard(diceCountOf(sum.kind)), flash };
    return {
      headline: words.ready,
      line: onBoard(adding.title) ?? nameTopic(sum.kind),
      forward: sumWords.throwDice,
      board,
    };
  }
  const scenes = scenesOf(adding, sum);
  const at = adding.step === 'answer' ? -1 : Math.min(adding.step, scenes.length - 2);
  const { board, forward = sumWords.nextThrow, ...said } = scenes.at(at)!;
  // No count of the sums either: beside 3 + 2, a 5 would look like the answer.
  const last = adding.topic.facts.length > 1 && sum.kind === 'facts' && completesList(adding);
  const context = last ? words.last : undefined;
  return { ...said, context, forward, board: { ...board, flash: flash && at === 0 } };
}

const boardOf = (adding: Adding): SumBoard => scene(adding).board;

function tools(adding: Adding): ActivityTool<Adding>[] {
  const { topic } = adding;
  const { kind, missing } = topic;
  // A plan's words were for the sums that it chose.
  const change = (part: Partial<Topic>): Adding =>
    changeTopic({ ...adding, title: undefined, question: undefined }, part);
  const changeFaces = (faces: Faces): Adding => {
    const whole = kind === everyThrowOf(facesOf(topic)) || needsAllFaces(kind);
    return change({ faces, kind: whole ? everyThrowOf(faces) : kind });
  };
  return [
    { ...topicMenu(topic, (kind) => change({ kind })), folded: !isTitle(currentSum(adding)) },
    { ...menuOf(sumWords.dice, sumWords.faces, facesOf(topic), changeFaces), folded: true },
    {
      label: words.askMissing,
      group: 'what',
      folded: true,
      off: asksMissing({ kind, missing: false }) || diceCountOf(kind) !== 2,
      pressed: asksMissing(topic),
      onPress: () => change({ missing: !missing }),
    },
    ...sumTools(adding, boardOf(adding).step),
    { label: sumWords.choosing.title, folded: adding.step === 'answer', opens: 'dice' },
    { label: sumWords.settings, group: 'screen', folded: adding.seen > 0, opens: 'settings' },
  ];
}

/** As many of a list's sums as tell it from another. */
const NAMED_FACTS = 3;

function describeSums({ topic: { facts }, sums }: Adding): string[] {
  const list = words.saved.list(
    facts.slice(0, NAMED_FACTS).map(nameFact),
    facts.length - NAMED_FACTS,
  );
  const asked = sums.filter((sum) => !isTitle(sum));
  const topics = asked.map(({ kind, missing }) => {
    const name = kind === 'facts' ? list : nameTopic(kind);
    return missing && kind !== 'missing' ? words.saved.missing(name) : name;
  });
  return [[...new Set(topics)].join('; '), words.saved.asked(asked.length)];
}

export function pickingOf({ topic, step }: Adding): Picking {
  return {
    kit: Array(diceCountOf(topic.kind)).fill(KITS[facesOf(topic)][0]),
    hidesSecond: asksMissing(topic),
    total: alwaysMakesTen(topic.kind) ? 10 : undefined,
    replaces: step !== 'answer',
  };
}

export function pickDice(adding: Adding, dice: AnyThrow): Adding {
  return unswapped(adding, chooseSum(adding, dice), boardOf);
}

export const ADD: Activity<Adding, SumScene> = {
  link,
  schema,
  step(adding, way) {
    const stepsIn = (sum: Sum): number => scenesOf(adding, sum).length - 1;
    const next = (way === 'forward' ? addingForward : addingBack)(adding, stepsIn);
    return next && unswapped(adding, next, boardOf);
  },
  scene,
  tools,
  waitsFor: ({ realDice, step, seen, sums }) =>
    realDice && step === 'answer' && seen === sums.length ? 'dice' : undefined,
  hasEnded: (adding, sums) =>
    adding.step === 'answer' &&
    (sums
      ? sumsOfTopic(adding).length >= sums
      : adding.topic.kind === 'facts' && completesList(adding)),
  answer(adding) {
    const sum = currentSum(adding);
    return isTitle(sum) ? undefined : answerOf(scenesOf(adding, sum).at(-1)!);
  },
  oneMore(adding) {
    const { topic, dice } = adding;
    const another = topic.kind === 'facts' && anotherLike(topic.facts, dice.seed);
    return another ? { ...adding, topic: { ...topic, facts: [...topic.facts, another] } } : adding;
  },
  work: (adding) => ({ steps: adding.sums.length, told: describeSums(adding) }),
};
