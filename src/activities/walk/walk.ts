import * as v from 'valibot';
import { eventWords, eventOf, eventSchema, valueOf, valuesFor } from '@lib/events';
import {
  askAbout,
  canStack,
  describeChance,
  EXPLORER_LINK,
  exploringToLink,
  readExploring,
  readingOrder,
  ruleOnEvent,
  VIEWS,
  type Exploring,
} from '@lib/explorer';
import { joinSentences } from '@lib/language';
import { happens, outcomesOf, type ThrowEvent } from '@lib/probability';
import type { AnyThrow } from '@lib/rules';
import { rulesSchema, wholeSchema } from '@lib/saves';
import { menuOf, type Activity, type ActivityTool, type Scene, type Way } from '@lib/stage';
import { words } from './words';

/** A class is walked through every throw, and the chance comes last. */
export interface Walk extends Omit<Exploring, 'chosen'> {
  /** Throws whose verdict is on show. One more than there are, once the chance is shown too. */
  readonly judged: number;
  /** The next throw is on show, but not yet its verdict. */
  readonly asking: boolean;
  /** Each throw waits for the class's verdict. */
  readonly askFirst: boolean;
}

export interface WalkScene extends Scene {
  /** The throws that the grid may mark. */
  readonly judged: ReadonlySet<AnyThrow>;
  readonly dice?: AnyThrow;
  /** Only once the class has been through every throw, or has asked. */
  readonly count?: string;
  readonly tally: string;
}

const START = { judged: 0, asking: false };

function step(walk: Walk, way: Way): Walk | undefined {
  const { judged, asking, askFirst } = walk;
  const throws = outcomesOf(walk.rules);
  if (way === 'forward') {
    if (judged > throws) return undefined;
    const asks = askFirst && !asking && judged < throws;
    return { ...walk, judged: asks ? judged : judged + 1, asking: asks };
  }
  if (asking) return { ...walk, asking: false };
  if (judged === 0) return undefined;
  return { ...walk, judged: judged - 1, asking: askFirst && judged <= throws };
}

function scene({ event, rules, ...walk }: Walk): WalkScene {
  const throws = readingOrder(rules);
  const judged = throws.slice(0, walk.judged);
  const shown = { headline: askAbout(event), judged: new Set(judged) };
  if (walk.judged > throws.length) {
    const { count, rate, wait } = describeChance(event, rules);
    return { ...shown, count, line: rate, tally: wait };
  }
  const number = walk.judged + Number(walk.asking);
  const dice = throws[number - 1];
  if (!dice) {
    const line = words.allLikely(throws.length);
    return { ...shown, line, tally: words.howManyHits, forward: words.firstThrow };
  }
  const hits = judged.filter((each) => happens(event, each)).length;
  const tally = words.soFar(number, throws.length, hits);
  if (walk.asking) return { ...shown, dice, tally, line: words.hitOrMiss, forward: words.show };
  const forward = number < throws.length ? words.nextThrow : words.showChance;
  return { ...shown, dice, tally, line: ruleOnEvent(event, dice, rules), forward };
}

function tools(walk: Walk): ActivityTool<Walk>[] {
  const { event, rules, view, judged, askFirst } = walk;
  const throws = outcomesOf(rules);
  const ask = (event: ThrowEvent): Walk => ({ ...walk, ...START, event });
  const values = valuesFor(event.kind, rules);
  const all: (ActivityTool<Walk> | false)[] = [
    values.length > 0 && {
      label: event.kind === 'total' ? words.theTotal : words.theNumber,
      options: values.map(event.kind === 'total' ? words.total : words.need),
      chosen: values.indexOf(valueOf(event)!),
      onChoose: (index) => ask(eventOf(event.kind, rules, values[index])),
    },
    judged <= throws
      ? {
          label: words.showAll,
          byClicker: true,
          off: judged === throws,
          onPress: () => ({ ...walk, judged: throws, asking: false }),
        }
      : { label: words.startAgain, byClicker: true, onPress: () => ask(event) },
    {
      ...menuOf(words.lookFor, eventWords.kinds, event.kind, (kind) =>
        ask(eventOf(kind, rules, valueOf(event))),
      ),
      folded: true,
    },
    {
      label: words.askFirst,
      group: 'what',
      folded: true,
      pressed: askFirst,
      onPress: () => ({ ...walk, askFirst: !askFirst }),
    },
    canStack(rules) && {
      label: words.stacks,
      group: 'picture',
      folded: true,
      pressed: view === 'stacks',
      onPress: () => ({ ...walk, view: view === 'stacks' ? 'grid' : 'stacks' }),
    },
  ];
  return all.filter((tool) => tool !== false);
}

export const WALK: Activity<Walk, WalkScene> = {
  link: {
    read(search) {
      const { state, problems } = readExploring(search);
      const { rules, event, view } = state;
      return { state: { rules, event, view, ...START, askFirst: false }, problems };
    },
    write: (walk, search) => EXPLORER_LINK.query(exploringToLink(walk), search),
  },
  schema: v.object({
    rules: rulesSchema,
    event: eventSchema,
    view: v.picklist(VIEWS),
    judged: wholeSchema({ min: 0, max: 10_000 }),
    asking: v.boolean(),
    askFirst: v.boolean(),
  }),
  step,
  scene,
  tools,
  answer({ event, rules }) {
    const { count, rate } = describeChance(event, rules);
    return joinSentences([count, rate]);
  },
};
