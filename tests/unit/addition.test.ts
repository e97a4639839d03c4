import { describe, expect, test } from 'vitest';
import {
  ALL_FACTS,
  FAMILIES,
  additionWords,
  factList,
  factsOf,
  familyOf,
  fittingPicture,
  hintFor,
  indexOfFact,
  nameFact,
  PICTURES,
  questionOf,
  showsNumeral,
  stepsOf,
  threeAddends,
} from '@lib/addition';
import { sum } from '@lib/rules';
import { countersIn, unshownClaims } from './pictures';

describe('facts and families', () => {
  test('there are 121 facts, and each is filed under a family that it fits', () => {
    expect(ALL_FACTS.map(indexOfFact)).toEqual([...Array(121).keys()]);
    for (const fact of ALL_FACTS) expect(factsOf(familyOf(fact))).toContain(fact);
  });

  test.each([
    ['add1', 19, [7, 1], 'line'],
    ['add2', 19, [2, 6], 'line'],
    ['doubles5', 5, [4, 4], 'rows'],
    ['partners', 11, [8, 2], 'frames'],
    ['add10', 19, [10, 5], 'frames'],
    ['add0', 21, [3, 0], 'parts'],
    ['near10', 8, [3, 4], 'rows'],
    ['rest10', 4, [5, 3], 'frames'],
    ['rest10', 4, [6, 3], 'line'],
    ['doubles20', 15, [6, 7], 'rows'],
    ['bridging', 24, [8, 5], 'frames'],
  ])('%s has %i facts, and %j is drawn as %s', (family, count, fact, picture) => {
    expect(factsOf(family)).toHaveLength(count);
    expect(familyOf(fact)).toBe(family);
    expect(fittingPicture({ addends: fact })).toBe(picture);
  });

  test('a fact in several families takes the picture of the one being taught', () => {
    const pictures = ['add2', 'bridging', 'doubles5'].map((family) =>
      fittingPicture({ addends: [9, 2] }, family),
    );
    expect(pictures).toEqual(['line', 'frames', 'line']);
  });

  test('no family’s name answers one of its questions', () => {
    for (const family of FAMILIES.filter((each) => each !== 'add0' && each !== 'partners')) {
      const named = additionWords.families[family].match(/\d+/g)?.map(Number) ?? [];
      expect(factsOf(family).filter((fact) => named.includes(sum(fact)))).toEqual([]);
    }
    expect(stepsOf(questionOf([6, 4], 'partners'))[0].headline).toBe('How many more make 10?');
  });

  test.each([
    ['8.5,7.6', '8.5,7.6'],
    ['10.0, 0.10,', '10.0,0.10'],
    ['8 5,7 + 6,8.5', '8.5,7.6'],
    [factList.write(ALL_FACTS), factList.write(ALL_FACTS)],
    ...['', ',', '85', '11.1', '8.5.1', '8.', '-1.2', '1.1,'.repeat(122)].map((bad) => [bad]),
  ])('facts=%s is read as %s', (text, expected = undefined) => {
    const facts = factList.read(text);
    expect(facts && factList.write(facts)).toBe(expected);
  });
});

describe('steps', () => {
  const showings = PICTURES.flatMap((picture) => [{ picture }, { picture, swapped: true }]);
  const pairs = ALL_FACTS.map((addends) => ({ addends }));
  const kinds = {
    'one die': [1, 2, 3, 4, 5, 6].map((face) => ({ addends: [face] })),
    facts: pairs,
    'missing numbers': pairs.map((pair) => ({ ...pair, missing: true })),
    'three addends': [
      ...threeAddends(6),
      [9, 2, 9],
      [7, 9, 1],
      [2, 8, 8],
      [1, 2, 4],
      [6, 3, 5],
      [0, 10, 3],
    ].map((addends) => ({
      addends,
    })),
  };

  /** Everything wrong with any step of these questions, in any picture and order. */
  const faults = (questions, faultsOf) =>
    questions.flatMap((question) =>
      showings.flatMap((showing) =>
        stepsOf(question, showing).flatMap((step, place) =>
          faultsOf(step, question, place)
            .filter(Boolean)
            .map((fault) => `${JSON.stringify([question, showing])} step ${place}: ${fault}`),
        ),
      ),
    );

  test.each(Object.keys(kinds).slice(1))('%s: the picture shows all that the words say', (kind) => {
    expect(faults(kinds[kind], unshownClaims)).toEqual([]);
  });

  test.each(Object.keys(kinds))(
    '%s: the picture holds what is on the dice, and no more',
    (kind) => {
      const miscounted = (step) =>
        step.terms.map(({ which, value = 0 }) => {
          const drawn = countersIn(step.figure, which);
          const partless = step.figure.picture === 'parts' && step.terms.length === 1;
          const unfinished = step.figure.picture === 'line' && !step.answered && drawn === 0;
          return drawn !== value && !partless && !unfinished && `${drawn} drawn for ${value}`;
        });
      expect(faults(kinds[kind], miscounted)).toEqual([]);
    },
  );

  test.each(Object.keys(kinds))('%s: nothing is shown before it is asked', (kind) => {
    const early = (step, { addends, missing }, place) => {
      const answer = missing ? addends[1] : sum(addends);
      const given = missing ? [addends[0], sum(addends)] : addends;
      const said = `${step.headline} ${step.line} ${step.forward}`.match(/\d+/g)?.map(Number) ?? [];
      const spare = addends.includes(0) && addends.length === 3;
      if (step.answered) return [step.total !== sum(addends) && 'wrong total'];
      return [
        step.total !== (missing ? sum(addends) : undefined) && 'the total',
        said.includes(answer) && !given.includes(answer) && !spare && 'the answer is said',
        place === 0 && step.figure.start && 'the start is marked',
        place === 0 && (step.figure.box || step.figure.pair) && 'the shortcut is marked',
      ];
    };
    expect(faults(kinds[kind], early)).toEqual([]);
  });

  test('a hint draws the answer’s picture, and keeps the total back', () => {
    for (const fact of ALL_FACTS) {
      const hint = hintFor({ addends: fact });
      expect(hint.figure).toEqual(stepsOf({ addends: fact }).at(-1).figure);
      expect(hint.total).toBeUndefined();
      if (!fact.includes(0) && sum(fact) !== 10) {
        expect(hint.line, nameFact(fact)).not.toMatch(new RegExp(`\\b${sum(fact)}\\b`));
      }
    }
  });

  test('a missing number in the bridging family is found through ten', () => {
    const steps = stepsOf({ addends: [8, 5], missing: true }, { family: 'bridging' });
    expect(steps.map(({ headline, line }) => [headline, line])).toEqual([
      ['How many more make 13?', undefined],
      ['How many more fill the ten?', undefined],
      ['And how many past the ten?', 'It takes 2 to fill the ten.'],
      ['5 more', '2 to make 10, and 3 more to make 13.'],
    ]);
  });

  test('bridging moves one counter at each press', () => {
    const steps = stepsOf({ addends: [5, 8] });
    expect(steps.map(({ headline }) => headline)).toEqual([
      'How many altogether?',
      'How many more fill the ten?',
      '8 and 1 make 9',
      '8 and 2 make 10',
      '13 altogether',
    ]);
    const moved = (from, to) =>
      to.figure.counters.filter(({ cell }, place) => cell !== from.figure.counters[place].cell);
    expect([moved(steps[1], steps[2]).length, moved(steps[2], steps[3]).length]).toEqual([1, 1]);
  });

  test.each([
    [[5, 6], 'Double 5, and 1 more.'],
    [[3, 3], 'Double 3.'],
    [[4, 6], '6 and 4 are partners to 10.'],
    [[1, 4], '1 more than 4.'],
    [[2, 6], 'Start at 6, and count on 2.'],
    [[3, 5], 'A row of 5, and 3 more.'],
    [[9, 10], 'A full frame of 10, and 9 more.'],
    [[3, 9], '9 and 1 make 10, and 2 more.'],
    [[4, 3, 6], '6 and 4 make 10, and 3 more.'],
    [[4, 3, 4], 'Double 4 is 8, and 3 more.'],
  ])('%j suggests “%s”', (addends, strategy) => {
    expect(stepsOf({ addends }).at(-1).line).toBe(strategy);
  });

  test('between near neighbours, making ten starts from the one written first', () => {
    const lineOf = (swapped) =>
      stepsOf({ addends: [6, 5] }, { picture: 'frames', swapped }).at(-1).line;
    expect(lineOf(false)).toBe('6 and 4 make 10, and 1 more.');
    expect(lineOf(true)).toBe('5 and 5 make 10, and 1 more.');
  });

  test('the larger die turns into a numeral first, but never betrays a hidden one', () => {
    const numerals = (look, question) =>
      [0, 1].map((which) => showsNumeral(look, stepsOf(question)[0].terms, which));
    expect(numerals('dots', { addends: [3, 8] })).toEqual([false, false]);
    expect(numerals('larger', { addends: [3, 8] })).toEqual([false, true]);
    expect(numerals('larger', { addends: [3, 8], missing: true })).toEqual([true, false]);
    expect(numerals('numerals', { addends: [3, 8] })).toEqual([true, true]);
  });
});
