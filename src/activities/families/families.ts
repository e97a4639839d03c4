import { relatedFacts, writeRelated, type Fact, type RelatedFact } from '@lib/addition';
import { dealingActivity, type Deal, type DealtScene } from '@lib/dealing';
import { joinSentences } from '@lib/language';
import { throwsWith } from '@lib/rules';
import { FACE_RANGES, KITS, sumWords } from '@lib/sums';
import { words } from './words';

const OPTIONS = { total: ['mixed', 'last', 'first'], faces: FACE_RANGES } as const;

export type FamilySetup = { [Key in keyof typeof OPTIONS]: (typeof OPTIONS)[Key][number] };

export interface FamilyBoard {
  /** The two parts and the whole. The one being asked is undefined. */
  readonly known: readonly (number | undefined)[];
  /** Those written so far. */
  readonly sentences: readonly RelatedFact[];
  readonly size: number;
}

const familyIn = ({ fact, setup: { total }, round }: Deal<FamilySetup>): RelatedFact[] =>
  relatedFacts(fact, total === 'first' || (total === 'mixed' && round % 2 === 0));

function scenes(deal: Deal<FamilySetup>): DealtScene<FamilyBoard>[] {
  const { fact } = deal;
  const family = familyIn(deal);
  const whole = fact[0] + fact[1];
  const double = fact[0] === fact[1];
  const { forward } = words;
  const board = { known: [...fact, whole], sentences: [], size: family.length };

  const scenesOf = (sentence: RelatedFact, at: number): DealtScene<FamilyBoard>[] => {
    const { sign, members, result, turned } = sentence;
    const [one, other] = members.map(({ value }) => value) as [number, number];
    const written = { ...board, sentences: family.slice(0, at + 1) };
    const following = family[at + 1]?.sign;
    if (sign === '+') {
      const swaps = following === '+';
      return [
        {
          headline: (turned ? words.addsTurned : words.adds)(one, other),
          line: swaps ? words.swap : double ? words.sameSwapped : words.sameWhole,
          forward: swaps ? forward.write : forward.takeAway,
          board: written,
        },
      ];
    }
    const asked = {
      ...board,
      known: board.known.map((value, place) => (place === result.which ? undefined : value)),
      sentences: [...family.slice(0, at), { ...sentence, result: { which: result.which } }],
    };
    return [
      {
        headline: words.askLeft(one, other),
        line: words.whichPart,
        forward: forward.answer,
        board: asked,
      },
      {
        headline: words.leaves(one, other),
        line: following ? words.otherPart : double ? words.familyOfDouble : words.family,
        forward: following ? forward.takeAway : sumWords.nextThrow,
        board: written,
      },
    ];
  };

  return [
    {
      headline: words.askWhole,
      line: words.parts(...fact),
      forward: forward.whole,
      board: { ...board, known: [...fact, undefined] },
    },
    {
      headline: words.whole(whole),
      line: family[0]!.turned ? words.sayOneTurned : words.sayOne,
      forward: forward.write,
      board,
    },
    ...family.flatMap(scenesOf),
  ].map((scene) => ({ ...scene, fact }));
}

export const FAMILIES = dealingActivity<FamilySetup, FamilyBoard>({
  options: OPTIONS,
  poolBy: 'faces',
  pool: ({ faces }) => throwsWith(KITS[faces]) as Fact[],
  scenes,
  answer: (deal) => joinSentences(familyIn(deal).map(writeRelated)),
  words: () => ({
    name: words.name,
    begin: sumWords.throwDice,
    menus: { ...words.menus, faces: { label: sumWords.dice, names: sumWords.faces } },
  }),
});
