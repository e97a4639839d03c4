import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { activity as game } from '@activities/game';
import { activity as makes } from '@activities/makes';
import { activity as slide } from '@activities/slide';
import { shareLeft } from '@activities/slide/slide';
import { activity as tablets } from '@activities/tablets';
import { addressToSend } from '@activities/tablets/tablets';
import { activity as vote } from '@activities/vote';
import { describeIllustration, readIllustration } from '@lib/illustration';
import { HOME, PRACTICE_LINK, registerOf } from '@lib/practice';
import { allThrows, CENTENNIAL_RULES, CLOCK_NUMBERS, readThrow } from '@lib/rules';
import { hasEnded, recallState } from '@lib/stage';

const start = (activity, search) => activity.link.read(search).state;
const use = (activity, state, label) =>
  activity
    .tools(state)
    .find((tool) => tool.label === label)
    .onPress();
const press = (activity, state, ...ways) =>
  ways.reduce((now, way) => activity.step(now, way), state);
const reloaded = (activity, state) =>
  recallState(activity, '', activity.link.write(state, ''), {
    recall: () => JSON.stringify(state),
  });

function scenesOf(activity, search, until) {
  const states = [start(activity, search)];
  while (!hasEnded(activity, states.at(-1), until))
    states.push(activity.step(states.at(-1), 'forward'));
  return states.map(activity.scene);
}

const LONG = 'x'.repeat(201);

test.each([
  ...['title', 'line', 'say', 'answer'].map((key) => ['slide', `${key}=${LONG}`, key]),
  ['slide', 'title=', 'title'],
  ['slide', 'title=one%0Atwo', 'title'],
  ['slide', 'say=one%E2%80%AEtwo', 'say'],
  ['slide', 'picture2=dog', 'picture2'],
  ['slide', `picture1=cup&caption1=${LONG}`, 'caption1'],
  ['slide', 'picture1=cup&caption3=Alone', 'caption3'],
  ['slide', 'timer=0', 'timer'],
  ['vote', 'option2=Alone', 'option2'],
  ['vote', `option1=a&option2=b&option3=${LONG}`, 'option3'],
  ['vote', 'option1=a&option2=b&picture3=cup', 'picture3'],
  ['vote', 'option1=a&option2=b&picture1=dice:11', 'picture1'],
  ['vote', 'title=a%00b', 'title'],
  ['tablets', 'facts=11.1', 'facts'],
  ['tablets', 'family=triples', 'family'],
  ['makes', 'throws=23', 'throws'],
  ['makes', 'throws=237', 'throws'],
  ['makes', 'throws=236,111', 'throws'],
  ['makes', 'need=13', 'need'],
])('%s reports a bad setting, and still starts (%#)', (name, search, key) => {
  const activity = { slide, vote, tablets, makes }[name];
  const { state, problems } = activity.link.read(search);
  expect(problems).toEqual([expect.stringContaining(`“${key}” setting`)]);
  expect(v.is(activity.schema, state)).toBe(true);
});

describe('pictures', () => {
  test('are rows of pieces, described without what is hidden', () => {
    expect(describeIllustration(readIllustration('cup:5,dice:_.2/say:5.?'))).toBe(
      'A cup coming down over a die showing 5. A die showing 2. A child saying 5 and a hidden number.',
    );
  });

  test.each([
    ...['', 'dice', 'dice:', 'dice:_', 'dice:1.2.3.4', 'cup,', 'cup//cup', 'sheet:1', 'rows:?.2'],
    ...['frame:8.3', 'clock:7.6', 'write:2.2.5', 'cup,cup,cup/cup,cup', 'constructor'],
  ])('refuse "%s"', (text) => expect(readIllustration(text)).toBeUndefined());
});

describe('a slide', () => {
  const pairs = start(
    slide,
    'title=Pairs&picture1=cup&picture2=lift:3&caption2=Lift&timer=8&answer=3',
  );

  test('keeps its answer off the scene', () => {
    expect(slide.scene(pairs)).toEqual({ headline: 'Pairs' });
    expect(slide.answer(pairs)).toBe('3');
  });

  test('has a timer that waits to be started, and lasts through a reload', () => {
    expect(pairs.started).toBeUndefined();
    const running = use(slide, pairs, 'Start an 8-minute timer');
    expect(running.started).toBeGreaterThan(0);
    expect(reloaded(slide, running)).toEqual(running);
    expect(use(slide, running, 'Put the timer away')).toEqual(pairs);
    expect([-5, 0, 2, 8, 900].map((minutes) => shareLeft(8, 0, minutes * 60_000))).toEqual([
      1, 1, 0.75, 0, 0,
    ]);
  });
});

describe('a vote', () => {
  const fresh = start(vote, 'option1=11&option2=12&option3=The same');
  const counting = use(vote, fresh, 'Count by clicker');
  const counted = press(vote, counting, 'forward', 'forward', 'back', 'back', 'forward', 'back');

  test('is counted by clicker, and then lets the lesson go on', () => {
    expect(vote.scene(counting).note).toBe('Forward adds a hand. Back moves on to “12”.');
    expect(vote.scene(counted).line).toBe('11: 2 hands. 12: 0 hands. The same: 1 hand.');
    expect(hasEnded(vote, counted)).toBe(true);
    expect(use(vote, press(vote, counting, 'forward'), 'Take a hand off')).toEqual(counting);
  });

  test('ends on forward alone even while counting', () => {
    const end = press(vote, counting, ...Array(300).fill('forward'));
    expect(end.votes).toEqual([[99, 99, 99]]);
    expect(hasEnded(vote, end)).toBe(true);
  });

  test('is taken again beside the first, which can be gone back to', () => {
    const again = use(vote, counted, 'Vote again');
    expect(reloaded(vote, again).votes).toEqual([
      [2, 0, 1],
      [0, 0, 0],
    ]);
    expect(use(vote, again, 'Back to the last vote')).toEqual(counted);
  });

  test('is not read back with counts that do not fit its options', () => {
    for (const damage of [{ votes: [[1, 2]] }, { votes: [] }, { counting: 3 }])
      expect(v.is(vote.schema, { ...fresh, ...damage })).toBe(false);
  });
});

describe('the code for tablets', () => {
  const sums = start(tablets, 'facts=8.5,7.6');

  test('opens the sums, and joins the class in use', () => {
    expect(addressToSend(sums, HOME, 'https://example.org/dice/')).toBe(
      'https://example.org/dice/practise/?facts=8.5,7.6',
    );
    const { search } = new URL(
      addressToSend(sums, registerOf('K7QM', 28, ['Isla']), 'http://192.168.1.5/'),
    );
    expect(search).toBe('?class=K7QM-28&facts=8.5,7.6');
    expect(PRACTICE_LINK.read(search).problems).toEqual([]);
  });

  test.each([undefined, 'http://localhost:4321/', 'http://127.0.0.1/'])(
    'is not offered at %s',
    (site) => expect(addressToSend(sums, HOME, site)).toBeUndefined(),
  );
});

describe('what three dice make', () => {
  test('is asked, shown choice by choice, and then listed', () => {
    expect(scenesOf(makes, 'throws=236').map(({ large }) => large)).toEqual([
      undefined,
      '2 on a die',
      '3 on a die',
      '6 on a die',
      '2 + 3 = 5',
      '2 + 6 = 8',
      '3 + 6 = 9',
      '2 + 3 + 6 = 11',
      '2, 3, 5, 6, 8, 9 and 11',
    ]);
    expect(makes.answer(start(makes, 'throws=333'))).toBe('3, 6 and 9');
  });

  test.each([
    ['throws=156&need=5', 'You get to 7: 5 on a die, 6 on a die, 1 + 6 = 7. Nothing makes 8.'],
    ['throws=156&need=2', 'A miss. Nothing makes 2.'],
    [
      'throws=156&need=12',
      'Up to 12, and back to 11: 1 + 5 + 6 = 12, 5 + 6 = 11. Nothing makes 10.',
    ],
  ])('%s is ruled on', (search, answer) => expect(makes.answer(start(makes, search))).toBe(answer));

  test('every run is the rules’ own, and no button says where it will stop', () => {
    for (const dice of allThrows(CENTENNIAL_RULES)) {
      for (const need of CLOCK_NUMBERS) {
        const scenes = scenesOf(makes, `throws=${dice.join('')}&need=${need}`);
        const { makings, missed } = scenes.at(-1);
        const { gained } = readThrow(need, dice, CENTENNIAL_RULES);
        expect([
          makings.map(({ number }) => number),
          scenes.slice(0, -1).map(({ forward }) => forward),
        ]).toEqual([gained, [...gained, missed].map((each) => `Try for ${each}`)]);
      }
    }
  });

  test('is not read back with other dice, or past its last scene', () => {
    for (const damage of [{ dice: [1, 2] }, { at: 9 }, { at: -1 }, { dice: [9, 9, 9], need: 1 }])
      expect(v.is(makes.schema, { ...start(makes, 'throws=236'), ...damage })).toBe(false);
  });
});

test('a lesson can end the game after so many throws', () => {
  const scenes = scenesOf(game, 'players=2&computers=0&pace=quick&throws=14,35,11', 2);
  expect(scenes.map(({ view }) => view.shown.throws)).toEqual([0, 1, 2]);
});
