import * as v from 'valibot';
import { illustrationSetting } from '@lib/illustration';
import { defineLink, linkProblem, shortText, type Linked } from '@lib/platform';
import { sum } from '@lib/rules';
import { wholeSchema } from '@lib/saves';
import {
  acceptedBy,
  onBoard,
  type Activity,
  type ActivityTool,
  type Scene,
  type Way,
} from '@lib/stage';
import { words } from './words';

interface Option {
  readonly label: string;
  readonly picture?: string;
}

/** A show of hands. */
export interface Vote {
  readonly title?: string;
  /** For the teacher alone. */
  readonly answer?: string;
  readonly options: readonly Option[];
  /** The hands for each option, in each vote so far. The last is the present one. */
  readonly votes: readonly (readonly number[])[];
  /** The option that a clicker is counting. Without one, forward passes the vote by. */
  readonly counting?: number;
}

const HANDS = { min: 0, max: 99 };
const MOST_VOTES = 20;
const PLACES = [1, 2, 3, 4] as const;
const title = shortText(70);
const label = shortText(18);
const answer = shortText(200);

const LINK = defineLink({
  title,
  answer,
  option1: label,
  option2: label,
  option3: label,
  option4: label,
  picture1: illustrationSetting,
  picture2: illustrationSetting,
  picture3: illustrationSetting,
  picture4: illustrationSetting,
});

/** As they are shown. With none of its own, it is yes or no. */
export function optionsOf({ options }: Pick<Vote, 'options'>): readonly Option[] {
  if (options.length === 0) return [{ label: words.yes }, { label: words.no }];
  return options.map((option) => ({ ...option, label: onBoard(option.label) }));
}

const noHands = (vote: Pick<Vote, 'options'>): number[] => optionsOf(vote).map(() => 0);

export const handsOf = ({ votes }: Vote): readonly number[] => votes.at(-1)!;

export function withHands(vote: Vote, option: number, count: number): Vote {
  const fitting = Math.min(HANDS.max, Math.max(HANDS.min, count));
  const hands = handsOf(vote).map((each, at) => (at === option ? fitting : each));
  return { ...vote, votes: [...vote.votes.slice(0, -1), hands] };
}

const link: Linked<Vote> = {
  read(search) {
    const { values, problems } = LINK.read(search);
    const given = PLACES.flatMap((place) => {
      const [label, picture] = [values[`option${place}`], values[`picture${place}`]];
      if (picture && !label)
        problems.push(linkProblem(`picture${place}`, words.givenWith(`option${place}`)));
      return label ? [{ label, picture }] : [];
    });
    if (given.length === 1) {
      const place = PLACES.find((each) => values[`option${each}`]);
      problems.push(linkProblem(`option${place}`, words.oneOfSeveral));
    }
    const options = given.length > 1 ? given : [];
    const { title, answer } = values;
    return { state: { title, answer, options, votes: [noHands({ options })] }, problems };
  },
  write: ({ title, answer, options }, search) =>
    LINK.query(
      {
        title,
        answer,
        ...Object.fromEntries(
          PLACES.flatMap((place) => [
            [`option${place}`, options[place - 1]?.label],
            [`picture${place}`, options[place - 1]?.picture],
          ]),
        ),
      },
      search,
    ),
};

function isPossible(vote: Vote): boolean {
  const { length } = optionsOf(vote);
  const { votes, counting = 0 } = vote;
  return length > 1 && counting < length && votes.every((hands) => hands.length === length);
}

/** While counting, the button that is pressed most adds a hand, and the other moves on. */
function step(vote: Vote, way: Way): Vote | undefined {
  const { counting } = vote;
  if (counting === undefined) return undefined;
  const hands = handsOf(vote);
  if (way === 'forward' && hands[counting]! < HANDS.max)
    return withHands(vote, counting, hands[counting]! + 1);
  return { ...vote, counting: counting + 1 < hands.length ? counting + 1 : undefined };
}

function scene(vote: Vote): Scene {
  const { counting } = vote;
  const headline = onBoard(vote.title) ?? words.untitled;
  const [options, hands] = [optionsOf(vote), handsOf(vote)];
  const line =
    sum(hands) > 0 ? words.counted(options.map(({ label }, at) => [label, hands[at]!])) : undefined;
  if (counting === undefined) return { headline, line };
  const next = options[counting + 1];
  return {
    headline,
    line,
    note: next ? words.backMovesOn(next.label) : words.backFinishes,
    forward: hands[counting]! < HANDS.max ? words.addHand : words.moveOn,
  };
}

function tools(vote: Vote): ActivityTool<Vote>[] {
  const { votes, counting } = vote;
  const hands = handsOf(vote);
  const tool = (label: string, next: Vote, off = false): ActivityTool<Vote> => ({
    label,
    byClicker: true,
    off,
    onPress: () => next,
  });
  if (counting !== undefined) {
    return [
      tool(words.takeOff, withHands(vote, counting, hands[counting]! - 1), hands[counting] === 0),
      tool(words.finish, { ...vote, counting: undefined }),
    ];
  }
  const count = tool(words.count, { ...vote, counting: 0 });
  if (sum(hands) > 0) {
    const again = [...votes, noHands(vote)].slice(-MOST_VOTES);
    return [count, tool(words.again, { ...vote, votes: again })];
  }
  return votes.length > 1
    ? [count, tool(words.lastVote, { ...vote, votes: votes.slice(0, -1) })]
    : [count];
}

export const VOTE: Activity<Vote> = {
  link,
  schema: v.pipe(
    v.object({
      title: v.optional(acceptedBy(title)),
      answer: v.optional(acceptedBy(answer)),
      options: v.pipe(
        v.array(
          v.object({
            label: acceptedBy(label),
            picture: v.optional(acceptedBy(illustrationSetting)),
          }),
        ),
        v.maxLength(PLACES.length),
      ),
      votes: v.pipe(v.array(v.array(wholeSchema(HANDS))), v.nonEmpty()),
      counting: v.optional(wholeSchema({ min: 0, max: PLACES.length - 1 })),
    }),
    v.check((vote) => isPossible(vote)),
  ),
  step,
  scene,
  tools,
  answer: (vote) => vote.answer,
};
