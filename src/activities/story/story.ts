import type { Fact } from '@lib/addition';
import { dealingActivity, type Deal, type DealtScene } from '@lib/dealing';
import { joinSentences } from '@lib/language';
import { throwsWith } from '@lib/rules';
import * as stories from '@lib/stories';
import { FACE_RANGES, KITS, sumWords } from '@lib/sums';
import { numberSentence } from '@lib/text';
import { words } from './words';

const { CASTS, STORY_KINDS, UNKNOWNS } = stories;
const OPTIONS = {
  unknown: [...UNKNOWNS, 'mixed'],
  story: [...STORY_KINDS, 'mixed'],
  cast: ['mixed', ...CASTS],
  faces: FACE_RANGES,
} as const;

export type StorySetup = { [Key in keyof typeof OPTIONS]: (typeof OPTIONS)[Key][number] };

export interface StoryBoard {
  readonly tableau: stories.Tableau;
  /** What the story has become, under its picture. */
  readonly written?: 'parts' | 'sentence';
}

function storyIn({ fact, setup, round }: Deal<StorySetup>): stories.Story {
  const inTurn = <T>(all: readonly T[], turn: number = round - 1): T => all[turn % all.length]!;
  return stories.storyOf({
    fact,
    // Slips a place each time round, so that no creature keeps to one kind of question.
    cast:
      setup.cast !== 'mixed'
        ? setup.cast
        : inTurn(CASTS, round - 1 + Math.floor((round - 1) / CASTS.length)),
    kind: setup.story === 'mixed' ? inTurn(STORY_KINDS) : setup.story,
    unknown: setup.unknown === 'mixed' ? inTurn(UNKNOWNS) : setup.unknown,
  });
}

/** Acted out and asked, then drawn as parts, then written, and only then answered. */
function scenes(deal: Deal<StorySetup>): DealtScene<StoryBoard>[] {
  const story = storyIn(deal);
  const { kind, cast, fact } = story;
  const { telling, question, answer } = stories.tell(story);
  const { forward } = words;
  const tableau = { kind, cast, known: stories.knownIn(story), told: 3 };
  const solved = { ...tableau, known: stories.knownIn(story, true) };
  const asking = { headline: question, fact };
  return [
    ...telling.map((headline, at) => ({
      headline,
      fact,
      forward: at < telling.length - 1 ? forward.tell : forward.ask,
      board: { tableau: { ...tableau, told: at + 1 } },
    })),
    { ...asking, line: words.retell, forward: forward.parts, board: { tableau } },
    {
      ...asking,
      line: words.whichIsWhich,
      forward: forward.sentence,
      board: { tableau, written: 'parts' },
    },
    {
      ...asking,
      line: words.asSentence,
      forward: forward.answer,
      board: { tableau, written: 'sentence' },
    },
    {
      headline: answer,
      line: words.makes(...fact),
      fact,
      forward: forward.next,
      board: { tableau: solved, written: 'sentence' },
    },
  ];
}

export const STORY = dealingActivity<StorySetup, StoryBoard>({
  options: OPTIONS,
  poolBy: 'faces',
  pool: ({ faces }) => throwsWith(KITS[faces]) as Fact[],
  scenes,
  answer: (deal) => joinSentences([stories.tell(storyIn(deal)).answer, numberSentence(deal.fact)]),
  words: () => ({
    name: words.name,
    begin: words.begin,
    menus: { ...words.menus, faces: { label: sumWords.dice, names: sumWords.faces } },
  }),
});
