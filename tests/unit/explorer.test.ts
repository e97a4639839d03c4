import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moveInGrid, moveInStacks } from '@components/dice/grid-keys';
import { layOut } from '@components/dice/grid-layout';
import * as explorer from '@lib/explorer';
import { readPlan } from '@lib/planner';
import { gameOptions, goalsToCompare, recommend } from '@lib/probability';
import {
  CENTENNIAL_RULES,
  DOUBLE_STEP_RULES,
  kitOf,
  STANDARD_RULES,
  whyUnplayable,
} from '@lib/rules';
import { meanLength, warnOfLength } from '@lib/text';
import * as whatIf from '@lib/what-if';
import { anyRuleSet, SEEDED } from './arbitraries';

const exploring = (search) => explorer.readExploring(search).state;
const FEW = { ...SEEDED, numRuns: 15 };

describe('the explorer', () => {
  test('the key counts every throw that shows the number, double steps included', () => {
    expect(explorer.keyFor(4, DOUBLE_STEP_RULES).map(({ text }) => text)).toEqual([
      '11 show a 4 on a die',
      'Of those, 2 show a 5 too: a double step',
      'Another 3 add up to 4',
    ]);
    expect(explorer.keyFor(12, STANDARD_RULES)).toEqual([
      { kind: 'total', text: '1 adds up to 12' },
    ]);
  });

  test.each([
    ['?need=6', '16 of 36', 'A hit. Neither die shows a 6, but the total makes it.'],
    ['?total=6', '5 of 36', 'A hit. The total is 6.'],
    ['?total=6&show=61', '5 of 36', 'A miss. The total is 7, not 6.'],
    ['?event=double', '6 of 36', 'A hit. Two dice show the same.'],
    ['?event=even&show=12', '18 of 36', 'A miss. The total is 3, which is odd.'],
    ['?event=six&show=66', '11 of 36', 'A hit. More than one six is still only one throw.'],
    ['?event=six&kit=4,4&goal=8', '0 of 16', 'A miss. No die shows a six.'],
  ])('%s is %s', (search, count, ruling) => {
    const { state, problems } = explorer.readExploring(search);
    const { event, rules } = state;
    expect(problems).toEqual([]);
    expect(explorer.describeChance(event, rules).count).toBe(count);
    expect(explorer.ruleOnEvent(event, explorer.throwOnShow(state), rules)).toBe(ruling);
    expect(exploring(explorer.EXPLORER_LINK.query(explorer.exploringToLink(state)))).toEqual(state);
  });

  test.each(['need=13', 'need=clock', 'total=1', 'show=17'])(
    '%s is ignored, with a notice',
    (setting) => {
      const { state, problems } = explorer.readExploring(`?${setting}`);
      expect([state, problems.length]).toEqual([exploring(''), 1]);
    },
  );

  test('other dice keep the nearest question, and drop a throw that they cannot show', () => {
    const small = exploring('?kit=4,4').rules;
    expect(explorer.exploreUnder(exploring('?total=12&show=66'), small)).toEqual({
      rules: small,
      event: { kind: 'total', value: 8 },
    });
  });

  test('Next visits every square once, in the order drawn, even with a loaded die', () => {
    const { rules, event } = exploring('?kit=1.2.2,2,1.1.3&goal=4');
    const drawn = layOut(kitOf(rules)).squares.map(({ dice }) => dice);
    drawn.forEach((dice, index) => {
      const { number, next } = explorer.stopAt(dice, event, rules, false);
      expect(number).toBe(index + 1);
      expect(next).toBe(drawn[(index + 1) % drawn.length]);
    });
  });

  test('for any dice, squares never overlap, and the arrow keys reach them all', () => {
    const reached = (move, squares) => {
      const seen = new Set([squares[0]]);
      for (const from of seen) {
        for (const way of ['Left', 'Right', 'Up', 'Down'])
          seen.add(move({ key: `Arrow${way}` }, from, squares));
      }
      return seen.size;
    };
    const property = fc.property(anyRuleSet, ({ dice }) => {
      const { squares } = layOut(dice);
      const spots = squares.map(({ board, row, column }) => [board, row, column].join());
      expect(new Set(spots).size).toBe(squares.length);
      expect(reached(moveInGrid, squares)).toBe(squares.length);
      if (dice.length === 2) expect(reached(moveInStacks, squares)).toBe(squares.length);
    });
    fc.assert(property, FEW);
  });
});

test.each([
  ['?need=4&show=41', 'A hit: cross off 4.', /total is 5, but that has to wait.* now need a 5\.$/],
  [
    '?game=centennial&need=11&show=156',
    'A hit: cross off 11, 12 and 11.',
    /need a 10, on the way down/,
  ],
  ['?game=centennial&need=2&way=down&show=116', 'A hit: cross off 2 and 1.', /wins the game/],
  ['?game=centennial&need=2&show=333', 'A miss.', /still need a 2\.$/],
  ['?kit=10,10&goal=20&need=17&show=10.7', 'A hit: cross off 17.', /now need an 18/],
])('the referee settles %s', (search, verdict, reason) => {
  const { state } = explorer.readDispute(search);
  expect(explorer.settle(state)).toEqual({ verdict, reason: expect.stringMatching(reason) });
  expect(
    explorer.readDispute(explorer.REFEREE_LINK.query(explorer.disputeToLink(state))).state,
  ).toEqual(state);
});

test.each([
  ['?need=3&show=34', 'Needing a 3. To 12, one number per throw.'],
  ['?need=3&double=1', 'Needing a 3. To 12, double step.'],
  ['?game=centennial&need=8&way=down', 'Needing an 8, on the way down. Centennial.'],
])('the referee says what it assumed for %s', (search, assumed) => {
  expect(explorer.describeAssumed(explorer.readDispute(search).state)).toBe(assumed);
});

describe('the planner', () => {
  test('takes a link that gives minutes, and leaves a game’s link alone', () => {
    expect(readPlan('?players=4&minutes=10').state).toMatchObject({ players: 4, minutes: 10 });
    expect(readPlan('?players=4&goal=99')).toEqual(readPlan(''));
  });

  test.each([4, 8, 12])('never looks beyond a longest clock of %i', (goal) => {
    const { rules } = readPlan(`?minutes=600&goal=${goal}`).state;
    const options = gameOptions(2, rules);
    expect(Math.max(...options.map((option) => option.rules.goal))).toBe(goal);
    expect(recommend(options, 2, 3600).goal).toBe(goal);
  });

  test('leaves out clocks that would take hours', () => {
    const { rules } = readPlan(
      '?minutes=5&kit=0.0.0.0.0.0.0.0.0.0.1.2,0.0.0.0.0.0.0.0.0.0.3.6,0.0.0.0.0.0.0.0.0.0.9.18&goal=20',
    ).state;
    expect(goalsToCompare(rules)).toEqual([6, 7, 8, 9, 10, 11]);
  });
});

describe('what if', () => {
  test('each prediction’s answer comes from the odds', () => {
    const verdicts = whatIf.PREDICTIONS.map((each) => whatIf.judgePrediction(each, 'Shorter'));
    expect(verdicts).toEqual([
      expect.stringMatching(/^Yes: shorter\. It takes 68\.7 throws.* 5 ways in 64/),
      expect.stringMatching(/^Yes: shorter\. It takes 101\.8 throws.* 11 ways in 36/),
      expect.stringMatching(/^Yes: shorter\. It takes 76\.3 throws.* 3 ways in 48/),
      expect.stringMatching(/^In fact: about 3\. It takes 336\.1 throws.* 1 way in 100/),
    ]);
  });

  test('a question lends the page its dice, and takes them away again', () => {
    const answered = whatIf.answerQuestion({ number: 0 }, STANDARD_RULES, 'Longer');
    expect(answered.rules).toBe(whatIf.PREDICTIONS[0].rules);
    expect(whatIf.nextQuestion(answered.guessing).rules).toBe(STANDARD_RULES);
  });

  test.each([CENTENNIAL_RULES, whatIf.PREDICTIONS[0].rules])(
    'no question touches a pupil’s own dice (%#)',
    (own) => {
      const answered = whatIf.answerQuestion({ number: 0 }, own, 'Longer');
      expect([answered.rules, whatIf.nextQuestion(answered.guessing).rules]).toEqual([
        undefined,
        undefined,
      ]);
    },
  );

  test.each([
    ['?kit=8,8', 'Yes: shorter.'],
    ['?goal=20&kit=10,10', 'In fact: longer.'],
    ['?kit=1.1.2.2.3.3.4.4.5.5.6.6,6', 'In fact: the same.'],
  ])('a pupil predicts for %s, and afresh for other dice', (search, mark) => {
    const { rules } = whatIf.readWhatIf(search).state;
    const before = { number: 0, guessesFirst: true };
    const after = whatIf.guessOwn(before, rules, 'Shorter');
    expect([
      whatIf.awaitsGuess(before, rules),
      whatIf.awaitsGuess(after, rules),
      whatIf.awaitsGuess(after, { ...rules, goal: 7 }),
    ]).toEqual([true, false, true]);
    expect(whatIf.markGuess(whatIf.ownPrediction(rules), whatIf.ownGuessFor(after, rules))).toBe(
      mark,
    );
  });

  test('a link keeps a clock that cannot be finished, and its figures show the gap', () => {
    const { state, problems } = whatIf.readWhatIf('?kit=4,4&goal=9');
    expect([problems, whyUnplayable(state.rules)]).toEqual([
      [],
      expect.stringMatching(/cannot make 9/),
    ]);
    expect(whatIf.figuresByNumber(state.rules).slice(-2)).toEqual([
      { ways: 1, wait: 16 },
      { ways: 0, wait: Infinity },
    ]);
  });

  test('lengths are set beside the standard game’s, and very long ones warned of', () => {
    const lengths = [STANDARD_RULES, CENTENNIAL_RULES, whatIf.PREDICTIONS[3].rules].map(meanLength);
    expect(lengths.map(whatIf.compareLength)).toEqual([
      'The same as the standard game.',
      '67% shorter than the standard game.',
      '3.2 times as long as the standard game.',
    ]);
    expect(lengths.map(warnOfLength)).toEqual([
      undefined,
      undefined,
      expect.stringMatching(/56 minutes/),
    ]);
  });
});
