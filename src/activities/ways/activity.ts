import * as v from 'valibot';
import { ADDENDS, LARGEST_TOTAL } from '@lib/addition';
import { defineLink, flag, unlessUsual, whole } from '@lib/platform';
import { isWithin, TOTAL_RANGE, totalOf, type AnyThrow } from '@lib/rules';
import { wholeSchema } from '@lib/saves';
import { MOST_STEPS, menuOf, type Activity, type Scene, type Tool } from '@lib/stage';
import { FACE_RANGES, facesFromLink, FACES_SETTINGS, sumWords } from '@lib/sums';
import { numberSentence } from '@lib/text';
import {
  huntBack,
  huntFor,
  huntForward,
  huntStep,
  isSettled,
  waysLeft,
  totalsOf,
  type Hunt,
} from './hunt';
import { words } from './words';

export interface HuntScene extends Scene {
  /** To a guess that found nothing new. */
  readonly reply?: string;
}

const TOTALS = { min: 0, max: LARGEST_TOTAL };
const USUAL_TOTAL = 7;
const LINK = defineLink({ ...FACES_SETTINGS, total: whole(TOTALS), left: flag });
const pair = v.pipe(v.array(v.picklist(ADDENDS)), v.length(2));

function replyTo(dice: AnyThrow, total: number): string {
  if (totalOf(dice) === total) return words.already;
  return words[totalOf(dice) < total ? 'tooSmall' : 'tooBig'](numberSentence(dice));
}

function scene(hunt: Hunt): HuntScene {
  const step = huntStep(hunt);
  const { total, found, faces } = step;
  const [line, forward] = isSettled(hunt)
    ? [words.allFound(found.length, faces), words.nextTotal]
    : hunt.showsLeft
      ? [words.left(waysLeft(step).length), words.showOne]
      : found.length > 0
        ? [words.another(found.length), words.findOut]
        : [words.howMany, words.showOne];
  return {
    headline: words.find(total),
    context: isSettled(hunt) ? undefined : words.withDice[faces],
    line,
    forward,
    reply: hunt.stray && replyTo(hunt.stray, total),
  };
}

function tools(hunt: Hunt): Tool<Hunt>[] {
  const { total, faces } = huntStep(hunt);
  const totals = totalsOf(faces);
  return [
    {
      label: words.total,
      options: totals.map(words.make),
      chosen: totals.indexOf(total),
      onChoose: (index) => huntFor(hunt, totals[index]!),
    },
    {
      ...menuOf(sumWords.dice, sumWords.faces, faces, (faces) => huntFor(hunt, total, faces)),
      folded: true,
    },
    {
      label: words.hideLeft,
      group: 'what',
      folded: true,
      pressed: !hunt.showsLeft,
      onPress: () => ({ ...hunt, showsLeft: !hunt.showsLeft }),
    },
  ];
}

export const WAYS: Activity<Hunt, HuntScene> = {
  link: {
    read(search) {
      const { values, problems } = LINK.read(search);
      const { total = USUAL_TOTAL, left: showsLeft = true } = values;
      const faces = isWithin(total, TOTAL_RANGE) ? facesFromLink(values) : '0-10';
      return { state: { steps: [{ total, faces, found: [] }], at: 0, showsLeft }, problems };
    },
    write: (hunt, search) =>
      LINK.query(
        {
          total: unlessUsual(huntStep(hunt).total, USUAL_TOTAL),
          faces: unlessUsual(huntStep(hunt).faces, '1-6'),
          left: unlessUsual(hunt.showsLeft, true),
        },
        search,
      ),
  },
  schema: v.pipe(
    v.object({
      steps: v.array(
        v.object({
          total: wholeSchema(TOTALS),
          faces: v.picklist(FACE_RANGES),
          found: v.array(pair),
          told: v.optional(v.boolean()),
        }),
      ),
      at: wholeSchema(MOST_STEPS),
      showsLeft: v.boolean(),
    }),
    v.check(({ at, steps }) => at < steps.length),
  ),
  step: (hunt, way) => (way === 'forward' ? huntForward : huntBack)(hunt),
  scene,
  tools,
  hasEnded: (hunt, totals = 1) =>
    isSettled(hunt) &&
    hunt.steps.slice(0, hunt.at + 1).filter((_, at) => isSettled({ ...hunt, at })).length >= totals,
  answer: (hunt) =>
    waysLeft(huntStep(hunt))
      .map((dice) => dice.join(' + '))
      .join(', ') || undefined,
  work: (hunt) => ({
    steps: hunt.at,
    told: [words.saved(huntStep(hunt).total, huntStep(hunt).faces)],
  }),
};
