import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { activity } from '@activities/game';
import { stateOf, switchStepRule } from '@lib/engine';

const start = (search) => activity.link.read(search).state;
const forward = (match, presses = 1) =>
  presses === 0 ? match : forward(activity.step(match, 'forward'), presses - 1);
const back = (match) => activity.step(match, 'back');
const use = (match, label) =>
  activity
    .tools(match)
    .find((tool) => tool.label === label)
    .onPress();
const said = (match) => {
  const { headline, line, forward } = activity.scene(match);
  return [headline, line, forward];
};

function toEnd(match, way = 'forward') {
  const states = [match];
  for (let next; (next = activity.step(states.at(-1), way));) states.push(next);
  return states;
}

test.each([
  'goal=6&computers=0',
  'goal=6&seats=cc&start=high&turn=rollOn',
  'goal=6&seats=rpcr&double=1&turn=three',
  'goal=6&read=1&kit=6,6,6&style=counter',
  'goal=6&read=1&kit=12,12&double=1',
  'game=centennial&players=6&rounds=3',
  'game=centennial&seats=rrcp',
])('forward plays %s to its end, and back retraces it', (search) => {
  const states = toEnd(start(`?${search}&seed=3`));
  const last = states.at(-1);
  expect(stateOf(last).ending).toBeDefined();
  const retraced = toEnd(last, 'back').reverse();
  expect(retraced.map(said)).toEqual(states.map(said));
  expect(toEnd(retraced[0]).at(-1).events).toEqual(last.events);
  expect(states.filter((match) => !v.is(activity.schema, match))).toEqual([]);
  expect(states.flatMap(said).join()).not.toMatch(/%|undefined/);
});

test('a reader’s questions are asked before they are answered', () => {
  const asked = [1, 2, 3, 4].map((presses) => forward(start('?read=1&throws=15,66'), presses));
  expect(asked.map(said)).toEqual([
    ['How many altogether?', undefined, 'Check it'],
    ['You need a 1. Hit or miss?', '1 + 5 = 6', 'Check it'],
    ['You cross off 1.', 'One die shows a 1.', 'Roll two dice'],
    ['Computer misses.', 'Neither die shows a 1.', 'Roll two dice'],
  ]);
});

describe('a class that passes too soon', () => {
  const passed = use(forward(start('?game=centennial&seats=rrc&throws=124')), 'Pass');

  test('loses the number to the next who needs it', () => {
    expect(said(passed)[0]).toBe('Player 2, you need 1 too. Can these dice make it?');
    expect(stateOf(forward(passed)).places).toEqual([1, 2, 1]);
  });

  test('can be retraced through each claim', () => {
    const declined = use(passed, 'No claim');
    const claimed = forward(declined);
    expect(said(claimed)[0]).toBe('Computer claims the overlooked 1: 1 on a die.');
    expect(toEnd(claimed, 'back').slice(1, 4).map(said)).toEqual([
      said(declined),
      said(passed),
      ['Player 1, which dice make 1?', undefined, 'Check it'],
    ]);
  });
});

test('real dice are waited for only from a person', () => {
  const real = start('?dice=real&throws=15');
  expect([0, 1, 2].map((presses) => activity.waitsFor(forward(real, presses)))).toEqual([
    'dice',
    undefined,
    'dice',
  ]);
});

test('going back past a change of rule keeps the game out of the records', () => {
  const switched = switchStepRule(forward(start('')), true);
  expect(back(switched)).toMatchObject({ events: switched.events.slice(0, 1), hindsight: true });
});

test('a match is written as the link that starts it, without the last one’s settings', () => {
  const match = start('?seats=cr&goal=6&throws=15&seed=4');
  const { settings, dice } = start(activity.link.write(match, '?rounds=5&players=3'));
  expect({ settings, dice }).toEqual({ settings: match.settings, dice: match.dice });
});
