import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  again,
  begin,
  goTo,
  guess,
  movePlayers,
  PART_NAMES,
  questionOf,
  showAnswer,
  STORY,
} from '@activities/odds';
import { crowdAfter, throwsForTwelve, waitsOfOthers } from '../../src/activities/odds/samples';
import { ALL_THROWS, sum } from '@lib/rules';

const reference = JSON.parse(readFileSync('tests/fixtures/reference-odds.json', 'utf8'));

function beatsOf(part, seed = 7) {
  const states = [begin(part, seed)];
  for (let next; (next = STORY.step(states.at(-1), 'forward'));) states.push(next);
  return states;
}
const pictureOf = (state) => STORY.scene(state).picture;
const lit = (state) =>
  ALL_THROWS.filter((dice) => !['plain', 'miss'].includes(pictureOf(state).cell(dice).tone));

describe.each(PART_NAMES)('%s', (part) => {
  const states = beatsOf(part);

  test('has words for every beat, names each press but the last, and goes back as it came', () => {
    for (const [at, state] of states.entries()) {
      const { line, forward, picture } = STORY.scene(state);
      expect(`${picture.title}|${line}`).toMatch(/^(?!.*(undefined|NaN)).+\|.+$/);
      expect(!!forward).toBe(at < states.length - 1);
      expect(v.is(STORY.schema, state)).toBe(true);
      expect(STORY.step(state, 'back')).toEqual(states[at - 1]);
    }
  });

  test('keeps its answer until it is asked for', () => {
    expect(STORY.scene(states[0]).answered).toBe(false);
    expect(STORY.scene(showAnswer(states[0])).answered).toBe(true);
  });
});

test('the right options are the true ones', () => {
  const answers = PART_NAMES.map((part) => STORY.answer(begin(part, 0))).filter(Boolean);
  expect(answers).toEqual(['A 1 and a 2', '11', '6', '7', '25', 'As likely', 'The 12', '9 in 10']);
});

test('the grid lights what the words count', () => {
  expect(beatsOf('ones').map((state) => lit(state).length)).toEqual([0, 6, 11, 11]);
  expect(beatsOf('cliff').map((state) => lit(state).length)).toEqual(Object.values(reference.ways));
  expect(lit(beatsOf('white').at(-1)).map(String)).toEqual(['1,1', '1,2', '2,1']);
});

test('whatever the dice, the grid ends full and the wait ends on its only 12', () => {
  for (let seed = 0; seed < 60; seed++) {
    expect(new Set(pictureOf(beatsOf('squares', seed).at(-1)).thrown).size).toBe(36);
    const pictures = beatsOf('wait', seed).map(pictureOf);
    const { thrown } = pictures.find(({ made }) => made);
    expect(thrown).toEqual(throwsForTwelve(seed));
    expect(thrown.map(String).indexOf('6,6')).toBe(thrown.length - 1);
    const { waits, median } = pictures.at(-1);
    expect(waits).toHaveLength(101);
    expect(waits.filter((wait) => wait <= median).length).toBeGreaterThan(50);
    expect(waits.filter((wait) => wait >= median).length).toBeGreaterThan(50);
  }
});

test('the samples agree with the exact chances, to four standard errors', () => {
  expect(Math.abs(sum(waitsOfOthers(1, 10_000)) / 10_000 - 36)).toBeLessThan(4 * 0.355);
  for (const misses of [0, 36])
    expect(Math.abs(crowdAfter(misses, 36_000, 1).hits.length - 1000)).toBeLessThan(4 * 31.2);
});

test('level on the 12, the one who throws second wins 35 games in 71', () => {
  expect(pictureOf(movePlayers(begin('lead', 0), [12, 12])).chance).toBeCloseTo(35 / 71, 10);
});

test('a guess can change until the answer is seen, and then stands', () => {
  const unsure = guess(guess(begin('cliff', 0), 0), 2);
  expect(STORY.scene(unsure).verdict).toBeUndefined();
  const slidBack = goTo(goTo(unsure, 6), 2);
  const { right } = questionOf('cliff');
  for (const state of [slidBack, again(slidBack)])
    expect(STORY.scene(goTo(guess(state, right), 6)).verdict).toBe('You said “17”, but it is “6”.');
});

test('a verdict is given only beside the picture that answers the question', () => {
  expect(STORY.scene(goTo(guess(begin('cliff', 0), 0), 11)).verdict).toBeUndefined();
  const bet = guess(begin('lead', 0), 2);
  expect(STORY.scene(bet).verdict).toBeDefined();
  expect(STORY.scene(movePlayers(bet, [1, 12])).verdict).toBeUndefined();
});

test('a beat that gives the answer away closes the guessing', () => {
  const squaresFound = goTo(guess(begin('white', 0), 1), 2);
  expect(guess(squaresFound, 2).guess).toBe(1);
});

test('a beat past the end is not read back', () => {
  expect(v.is(STORY.schema, { ...begin('ones', 0), at: 4 })).toBe(false);
});
