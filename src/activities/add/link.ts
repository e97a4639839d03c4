import * as v from 'valibot';
import { ADDENDS, factList, FAMILIES } from '@lib/addition';
import { createDice } from '@lib/engine';
import { DICE_LINK, TABLE_SETTINGS } from '@lib/game-link';
import {
  defineLink,
  flag,
  linkProblem,
  oneOf,
  unlessUsual,
  type Linked,
  shortText,
} from '@lib/platform';
import { diceSchema, wholeSchema } from '@lib/saves';
import { MOST_STEPS } from '@lib/stage';
import * as sums from '@lib/sums';
import { nameThrow } from '@lib/text';
import { currentSum, isTitle, type Adding } from './adding';
import {
  diceCountOf,
  everyThrowOf,
  facesOf,
  isFamily,
  suits,
  SUM_KINDS,
  TOPIC_KINDS,
  type Topic,
} from './topic';
import { words } from './words';

const LINK = defineLink({
  ...sums.DRAWING_SETTINGS,
  ...sums.FACES_SETTINGS,
  ...DICE_LINK.settings,
  dice: TABLE_SETTINGS.dice,
  sums: oneOf(SUM_KINDS),
  family: oneOf(FAMILIES),
  facts: factList,
  ask: oneOf(['total', 'missing']),
  flash: flag,
  title: shortText(60),
  question: shortText(60),
});

export const link: Linked<Adding> = {
  read(search) {
    const { values, problems } = LINK.read(search);
    const { facts = [], flash = false, title, question } = values;
    const faces = sums.facesFromLink(values);
    const kind = values.facts ? 'facts' : (values.family ?? values.sums ?? everyThrowOf(faces));
    const { dice = createDice(), stray } = sums.readDice(values, (each) => suits(kind, each));
    if (stray) {
      const fitting = words.fitting(diceCountOf(kind), ADDENDS.at(-1)!, nameThrow(stray));
      problems.push(linkProblem('throws', fitting));
    }
    const topic: Topic = { kind, faces, facts, missing: values.ask === 'missing' };
    const setup = { ...sums.drawingFromLink(values), flash, realDice: values.dice === 'real' };
    return {
      state: { ...setup, title, question, topic, dice, sums: [], seen: 0, step: 'answer' },
      problems,
    };
  },
  write(adding, search) {
    const { topic, flash, realDice } = adding;
    const { kind, facts, missing } = topic;
    const ownDice = kind === 'facts' || isFamily(kind);
    return LINK.query(
      {
        ...sums.drawingToLink(adding),
        dice: realDice ? 'real' : undefined,
        sums: ownDice ? undefined : unlessUsual(kind, everyThrowOf(facesOf(topic))),
        family: isFamily(kind) ? kind : undefined,
        facts: kind === 'facts' ? facts : undefined,
        faces: ownDice ? undefined : unlessUsual(facesOf(topic), '1-6'),
        ask: missing ? 'missing' : undefined,
        flash: flash || undefined,
        title: adding.title,
        question: adding.question,
      },
      sums.keepDice(adding.dice, search),
    );
  },
};

const kind = v.picklist(TOPIC_KINDS);
const addend = v.picklist(ADDENDS);

function isPossible(adding: Adding): boolean {
  const { topic, sums, seen, step } = adding;
  return (
    (topic.kind !== 'facts' || topic.facts.length > 0) &&
    sums.every((each) => isTitle(each) || suits(each.kind, each.dice)) &&
    seen <= sums.length &&
    (step === 'answer' || !isTitle(currentSum(adding)))
  );
}

export const schema: v.GenericSchema<unknown, Adding> = v.pipe(
  v.object({
    ...sums.DRAWING_SCHEMAS,
    flash: v.boolean(),
    realDice: v.boolean(),
    title: v.optional(v.string()),
    question: v.optional(v.string()),
    topic: v.object({
      kind,
      faces: v.picklist(sums.FACE_RANGES),
      missing: v.boolean(),
      facts: v.array(v.strictTuple([addend, addend])),
    }),
    dice: diceSchema,
    sums: v.array(v.object({ kind, dice: v.array(addend), missing: v.boolean() })),
    seen: wholeSchema(MOST_STEPS),
    step: v.union([wholeSchema(MOST_STEPS), v.literal('answer')]),
  }),
  v.check((adding) => isPossible(adding)),
);
