import { expect, test } from 'vitest';
import { ALL_FACTS, factsOf, FAMILIES, PICTURES } from '@lib/addition';
import { pickingOf } from '@activities/add/activity';
import { CLASSROOM } from '@components/classroom/session';
import { spokenWords } from '@lib/stage';
import {
  after,
  answered,
  changed,
  chooseDice,
  dealt,
  diceOn,
  fromLink,
  sceneOf,
  stepLesson,
  use,
  walk,
} from './lessons';
import { unshownClaims } from './pictures';

const adding = (search) => fromLink(`activity=add&seed=1&${search}`);
const names = (facts) => facts.map((fact) => fact.join('.')).sort();

/** Each scene of the next sum, from the question to its answer. */
function working(lesson) {
  const scenes = [];
  do scenes.push(sceneOf((lesson = stepLesson(lesson, true))));
  while (!scenes.at(-1).board.step.answered);
  return scenes;
}

test.each([
  ['sums=one', '1 2 3 4 5 6'],
  ['sums=to5', '1.1 1.2 1.3 1.4 2.1 2.2 2.3 3.1 3.2 4.1'],
  ['sums=doubles', '1.1 2.2 3.3 4.4 5.5 6.6'],
  ['sums=nearDoubles', '1.2 2.1 2.3 3.2 3.4 4.3 4.5 5.4 5.6 6.5'],
  ['sums=ten', '4.6 5.5 6.4'],
  ['sums=pastTen', '5.6 6.5 6.6'],
  ['sums=ten&faces=0-10', names(factsOf('partners')).join(' ')],
  ['faces=0-10', names(ALL_FACTS).join(' ')],
  ...FAMILIES.map((family) => [`family=${family}`, names(factsOf(family)).join(' ')]),
])('%s deals each of its sums before any again, and none twice running', (search, expected) => {
  const count = expected.split(' ').length;
  const sums = dealt(adding(search), count + 12);
  expect(sums.slice(0, count).sort().join(' ')).toBe(expected);
  expect(
    sums.filter((sum, at) => sum === sums[at - 1] || !expected.split(' ').includes(sum)),
  ).toEqual([]);
});

test.each([
  ['sums=nearDoubles', 10],
  ['sums=nearDoubles&faces=0-10', 20],
  ['sums=doubles&faces=0-10', 11],
])('%s works every sum that holds a double as one', (search, count) => {
  let lesson = adding(search);
  for (let sum = 0; sum < count; sum++) {
    const { terms, figure, line } = sceneOf((lesson = answered(lesson))).board.step;
    const small = Math.min(...terms.map(({ value }) => value));
    expect(figure.picture).toBe(small === 0 ? 'parts' : 'rows');
    expect(line.startsWith(`Double ${small}`)).toBe(small > 0);
  }
});

test('a list is asked in order, even round a sum that the teacher puts in, and then shuffled', () => {
  const first = answered(adding('facts=8.5,10.0,7.6'));
  const contexts = [first, answered(answered(first))].map((lesson) => sceneOf(lesson).context);
  expect(contexts).toEqual([undefined, 'Last of our sums']);
  const rest = dealt(chooseDice(first, [2, 2]), 9);
  expect(rest.slice(0, 3)).toEqual(['2.2', '10.0', '7.6']);
  expect(new Set(rest.slice(3))).toEqual(new Set(['8.5', '10.0', '7.6']));
  expect(dealt(adding('facts=9.9'), 2)).toEqual(['9.9', '9.9']);
});

test('three dice hold a ten or a double, which is picked out before the answer', () => {
  for (const sum of dealt(adding('sums=three&faces=0-10'), 20)) {
    const [a, b, c] = sum.split('.').map(Number);
    expect([a + b, a + c, b + c].includes(10) || new Set([a, b, c]).size < 3).toBe(true);
  }
  const [, paired, answer] = working(adding('sums=three&throws=436'));
  expect(paired.board.dice.map(({ lit }) => lit)).toEqual([true, false, true]);
  expect([paired.headline, answer.headline]).toEqual(['6 and 4 make 10', '13 altogether']);
});

test.each(['auto', ...PICTURES])(
  'with picture=%s, the voice says what is drawn for every fact, either way round',
  (picture) => {
    const faults = [];
    for (const search of ['', '&ask=missing']) {
      const lesson = adding(`faces=0-10&picture=${picture}${search}`);
      for (const fact of ALL_FACTS) {
        for (const swapped of [false, true]) {
          let at = changed(chooseDice(lesson, fact), { swapped });
          for (let step; !step?.answered; at = stepLesson(at, true)) {
            const scene = sceneOf(at);
            step = scene.board.step;
            const [headline, line] = spokenWords(scene)
              .replace(/([.?])(?: |$)/, '$1|')
              .split('|');
            const heard = { ...step, headline: headline.replace(/\.$/, ''), line };
            const written = swapped ? [fact[1], fact[0]] : fact;
            const wrong = [
              ...unshownClaims(heard),
              scene.board.dice.some(
                ({ value }, place) => (value ?? written[place]) !== written[place],
              ) && 'other dice',
              picture !== 'auto' && step.figure.picture !== picture && 'another picture',
            ].filter(Boolean);
            if (wrong.length > 0) faults.push(`${written}${search}: ${wrong}`);
          }
        }
      }
    }
    expect(faults).toEqual([]);
  },
);

test.each([
  ['throws=33', 'rows', 'Double 3.'],
  ['throws=56', 'rows', 'Double 5, and 1 more.'],
  ['throws=56&picture=line', 'line', 'Start at 6, and count on 5.'],
  ['sums=pastTen&throws=65&picture=frames', 'frames', '6 and 4 make 10, and 1 more.'],
])('?%s is answered with %s: “%s”', (search, picture, line) => {
  expect(working(adding(search)).at(-1)).toMatchObject({
    line,
    board: { step: { figure: { picture } } },
  });
});

test('a swap changes words and picture together, and lasts for its own sum only', () => {
  const swapped = use(
    answered(adding('sums=pastTen&throws=65&picture=frames')),
    'Swap the addends',
  );
  expect(diceOn(swapped)).toBe('56');
  expect(spokenWords(sceneOf(swapped))).toBe('11 altogether. 5 and 5 make 10, and 1 more.');
  expect([false, true].map((forward) => stepLesson(swapped, forward).states.add.swapped)).toEqual([
    true,
    false,
  ]);
});

test('in bridging, each press moves one counter across', () => {
  const inFirstFrame = ({ board }) =>
    board.step.figure.counters.filter(({ cell }) => cell < 10).length;
  expect(working(adding('facts=7.5')).map(inFirstFrame)).toEqual([7, 7, 8, 9, 10, 10]);
});

test('changing the picture half-way does not show the answer', () => {
  const changed = use(after('activity=add&facts=7.5', 5), 'Picture', 'Part-whole');
  expect(sceneOf(changed).board.step.answered).toBe(false);
  expect(sceneOf(stepLesson(changed, true)).headline).toBe('12 altogether');
});

test.each([
  ['dots', 'dots dots'],
  ['numerals', 'numeral numeral'],
  ['larger', 'dots numeral'],
  ['cover', 'dots dots|dots covered|dots covered|dots dots'],
])('look=%s shows 2 and 6 as %s', (look, expected) => {
  const looks = working(adding(`throws=26&look=${look}`)).map(({ board }) =>
    board.dice.map((die) => (die.covered ? 'covered' : die.numeral ? 'numeral' : 'dots')).join(' '),
  );
  expect(look === 'cover' ? looks.join('|') : [...new Set(looks)].join()).toBe(expected);
});

test.each([
  ['sums=ten&throws=64', /\b4\b|Making/],
  ['family=partners&throws=73', /\b3\b|Partners/],
  ['sums=to5&throws=32', /\b5\b/],
  ['sums=one&throws=41&look=numerals', /\b4\b|numeral":true/],
])('nothing on the screen or in the bar answers ?%s', (search, answer) => {
  const asked = stepLesson(adding(search), true);
  const { board, ...scene } = sceneOf(asked);
  const words = { ...scene, fact: undefined };
  const bar = CLASSROOM.tools(asked).filter(({ folded }) => !folded);
  const numerals = board.dice.filter(({ numeral }) => numeral);
  expect(
    JSON.stringify([words, numerals, bar.map((tool) => tool.options?.[tool.chosen] ?? tool.label)]),
  ).not.toMatch(answer);
});

test('making ten asks 6 + ? = 10, and is set without the hidden die', () => {
  const asked = stepLesson(adding('sums=ten&throws=64'), true);
  expect(sceneOf(asked).board.step).toMatchObject({
    total: 10,
    terms: [{ value: 6 }, { which: 1 }],
  });
  expect(diceOn(asked)).toBe('6');
  expect(pickingOf(asked.states.add)).toMatchObject({ hidesSecond: true, total: 10 });
});

test('a new kind clears the table and drops the link’s throws, and back still finds the old sum', () => {
  const old = after('activity=add&throws=25,11,12', 1);
  const changed = use(use(old, 'Sums', 'Doubles'), 'Sums', 'Totals to 5');
  expect(sceneOf(changed)).toMatchObject({ line: 'Totals to 5', board: { dice: [{}, {}] } });
  expect(sceneOf(changed).board.step).toBeUndefined();
  expect(dealt(changed, 10).sort().join(' ')).toBe('1.1 1.2 1.3 1.4 2.1 2.2 2.3 3.1 3.2 4.1');
  const behind = walk(changed, false, 99).map((lesson) => sceneOf(lesson));
  expect(behind[1].headline).toBe('7 altogether');
  expect(behind.at(-1).line).toBe('Totals to 12');
  expect(sceneOf(use(old, 'Numbers', '0 to 10')).line).toBe('Totals to 20');
});

test.each([
  ['total=10', 3, 'All 3 ways with ordinary dice!'],
  ['total=10&faces=0-10', 11, 'All 11 ways with dice from 0 to 10!'],
  ['total=20', 1, 'The only way with dice from 0 to 10!'],
  ['total=10&left=0', 3, '3 found. Is there another?'],
  ['total=10&left=0', 4, 'All 3 ways with ordinary dice!'],
])('finding the ways of ?%s says, after %i presses, “%s”', (search, presses, line) => {
  expect(sceneOf(after(`activity=ways&${search}`, presses)).line).toBe(line);
});

test('with the count hidden, the last way looks like any other', () => {
  const forwards = walk(fromLink('activity=ways&total=10&left=0'), true, 3).map(
    (each) => sceneOf(each).forward,
  );
  expect(new Set(forwards.slice(1)).size).toBe(1);
});

test.each(['', 'dice=real&teams=4', 'activity=add&family=bridging', 'activity=ways'])(
  'the bar of ?%s never holds more than three tools',
  (search) => {
    for (const lesson of walk(fromLink(search), true, 12)) {
      const bar = CLASSROOM.tools(lesson).filter(({ folded }) => !folded);
      expect(bar.length).toBeLessThanOrEqual(3);
    }
  },
);
