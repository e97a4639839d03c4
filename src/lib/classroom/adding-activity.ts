import { ADDENDS, nameFact } from '@lib/addition';
import { unlessUsual } from '@lib/platform';
import { menuOf, type Tool } from '@lib/stage';
import { listOf } from '@lib/language';
import { countOf } from '@lib/english';
import type { Activity, Desk } from './activity';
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
import { FACES_NAMES, TOPIC_NAMES, type Faces, type TopicKind } from './choices';
import { withPart, type Lesson } from './lesson';
import type { LessonValues } from './link';
import type { Scene } from './scene';
import { emptyBoard, sumScenes, sumTools, type SumScene } from './sum-scene';
import {
  alwaysMakesTen,
  asksMissing,
  diceCountOf,
  everyThrowOf,
  facesOf,
  familyTaught,
  isFamily,
  KITS,
  needsAllFaces,
  suits,
  type Topic,
} from './topic';

function scenesOf(lesson: Lesson, sum: Sum): SumScene[] {
  const { kind, dice } = sum;
  const question = { addends: dice.slice(0, diceCountOf(kind)), missing: asksMissing(sum) };
  const family = familyTaught(kind, dice);
  // A flash hides every die, which leaves none to cover.
  const look = lesson.flash && lesson.look === 'cover' ? 'dots' : lesson.look;
  return sumScenes({ ...lesson, look }, question, lesson.adding.seen, family);
}

const stepsIn = (lesson: Lesson) => (sum: Sum) => scenesOf(lesson, sum).length - 1;

function scene(lesson: Lesson): Scene {
  const { adding, flash } = lesson;
  const sum = currentSum(adding);
  // The topic is named only while no sum is on show, because its name could answer one.
  if (isTitle(sum)) {
    const board = { ...emptyBoard(diceCountOf(sum.kind)), flash };
    const line = TOPIC_NAMES[sum.kind];
    return { headline: 'Ready? Watch the dice', line, forward: 'Throw the dice', board };
  }
  const scenes = scenesOf(lesson, sum);
  const at = adding.step === 'answer' ? -1 : Math.min(adding.step, scenes.length - 2);
  const { board, forward = 'Next throw', ...words } = scenes.at(at)!;
  // No count of the sums either: beside 3 + 2, a 5 would look like the answer.
  const listed = sum.kind === 'facts' && adding.topic.facts.length;
  const last = listed !== 1 && sumsOfTopic(adding).length === listed;
  const context = last ? 'Last of our sums' : undefined;
  return { ...words, context, forward, board: { ...board, flash: flash && at === 0 } };
}

function link({ adding: { topic }, flash }: Lesson): LessonValues {
  const { kind, facts, missing } = topic;
  const ownDice = kind === 'facts' || isFamily(kind);
  return {
    sums: ownDice ? undefined : unlessUsual(kind, everyThrowOf(facesOf(topic))),
    family: isFamily(kind) ? kind : undefined,
    facts: kind === 'facts' ? facts : undefined,
    faces: ownDice ? undefined : unlessUsual(facesOf(topic), '1-6'),
    ask: missing ? 'missing' : undefined,
    flash: flash || undefined,
  };
}

function topicTools({ adding }: Lesson, desk: Desk): Tool[] {
  const { topic } = adding;
  const { kind, missing } = topic;
  const change = (part: Partial<Topic>): void => desk.change({ adding: changeTopic(adding, part) });
  const changeFaces = (faces: Faces): void => {
    const whole = kind === everyThrowOf(facesOf(topic)) || needsAllFaces(kind);
    change({ faces, kind: whole ? everyThrowOf(faces) : kind });
  };
  const onOffer = Object.entries(TOPIC_NAMES).filter(([key]) => key !== 'facts' || topic.facts[0]);
  const names = Object.fromEntries(onOffer) as Record<TopicKind, string>;
  const folded = !isTitle(currentSum(adding));
  return [
    { ...menuOf('Kind of throw', names, kind, (kind) => change({ kind })), folded },
    { ...menuOf('Dice', FACES_NAMES, facesOf(topic), changeFaces), folded: true },
    {
      label: 'Ask for a missing number',
      folded: true,
      off: asksMissing({ kind, missing: false }) || diceCountOf(kind) !== 2,
      pressed: asksMissing(topic),
      onPress: () => change({ missing: !missing }),
    },
  ];
}

/** As many of a list's sums as tell it from another. */
const NAMED_FACTS = 3;

/** "Doubles · 4 sums", "8 + 5, 7 + 6, 9 + 4 and 2 more · 3 sums". */
function describeSums({ topic: { facts }, sums }: Adding): string {
  const more = facts.length - NAMED_FACTS;
  const list = listOf([
    ...facts.slice(0, NAMED_FACTS).map(nameFact),
    ...(more > 0 ? [`${more} more`] : []),
  ]);
  const asked = sums.filter((sum) => !isTitle(sum));
  const topics = asked.map(
    ({ kind, missing }) =>
      (kind === 'facts' ? list : TOPIC_NAMES[kind]) +
      (missing && kind !== 'missing' ? ' (missing numbers)' : ''),
  );
  return `${[...new Set(topics)].join('; ')} · ${countOf(asked.length, 'sum')}`;
}

export const ADDING: Activity = {
  name: 'Add the dice',
  forward: (lesson) =>
    withPart(lesson, 'adding', (adding) => addingForward(adding, stepsIn(lesson))),
  back: (lesson) => withPart(lesson, 'adding', (adding) => addingBack(adding, stepsIn(lesson))),
  scene,
  link,
  whyNotThrow: ({ topic: { kind } }, dice) =>
    suits(kind, dice)
      ? undefined
      : `throws of ${countOf(diceCountOf(kind), 'die', 'dice')} from 0 to ${ADDENDS.at(-1)}`,
  tools: (lesson, shown, desk) => [
    ...topicTools(lesson, desk),
    ...sumTools(lesson, shown, desk),
    { label: 'Choose dice', folded: lesson.adding.step === 'answer', onPress: desk.chooseDice },
  ],
  work: ({ adding }) => ({ steps: adding.sums.length, told: describeSums(adding) }),
  settings: ['flash', 'realDice'],
  choose: (lesson, dice) => ({ ...lesson, adding: chooseSum(lesson.adding, dice) }),
  picking: ({ adding: { topic, step, seen, sums } }) => ({
    kit: Array(diceCountOf(topic.kind)).fill(KITS[facesOf(topic)][0]),
    hidesSecond: asksMissing(topic),
    total: alwaysMakesTen(topic.kind) ? 10 : undefined,
    replaces: step !== 'answer',
    due: step === 'answer' && seen === sums.length,
  }),
};
