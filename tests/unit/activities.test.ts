import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ACTIVITIES } from '@activities';
import { hasEnded, recallState } from '@lib/stage';

const ROUNDS = 2;
const ONE_SCENE = ['slide', 'tablets', 'vote'];
const plain = (value) => JSON.parse(JSON.stringify(value));

// What the driver and a lesson rely on. A new line in the registry is held to it too.
describe.each(Object.keys(ACTIVITIES))('%s', async (name) => {
  const { activity } = await ACTIVITIES[name]();
  const { state: start, problems } = activity.link.read('?seed=7');
  const states = [start];
  while (!hasEnded(activity, states.at(-1), ROUNDS) && states.length < 2000)
    states.push(activity.step(states.at(-1), 'forward'));
  const words = (state) => {
    const { headline, line, forward } = activity.scene(state);
    return { headline, line, forward };
  };

  test('starts from a link, and ends on the forward key alone', () => {
    expect(problems).toEqual([]);
    expect(activity.step(start, 'back')).toBeUndefined();
    expect(states.length > 1).toBe(!ONE_SCENE.includes(name));
    expect(hasEnded(activity, states.at(-1), ROUNDS)).toBe(true);
  });

  test('names the next press exactly when there is one', () => {
    expect(states.map((state) => !!activity.scene(state).forward)).toEqual(
      states.map((state) => !!activity.step(state, 'forward')),
    );
  });

  test('back retraces forward, and forward again finds the same', () => {
    const back = [states.at(-1)];
    for (let state; (state = activity.step(back[0], 'back'));) back.unshift(state);
    expect(back.map(words)).toEqual(states.map(words));
    const again = [back[0]];
    while (again.length < states.length) again.push(activity.step(again.at(-1), 'forward'));
    expect(again.map(words)).toEqual(states.map(words));
  });

  test('keeps plain data, which its schema reads back whole', () => {
    for (const state of states)
      expect(v.parse(activity.schema, plain(state))).toEqual(plain(state));
  });

  test('every tool leads to a state that can be kept and shown', () => {
    const results = [...states.slice(0, 2), states.at(-1)]
      .flatMap((state) => activity.tools(state))
      .filter((tool) => !tool.off && !tool.opens)
      .flatMap((tool) => tool.options?.map((_, at) => tool.onChoose(at)) ?? [tool.onPress()]);
    const unfit = results.filter(
      (state) => !v.is(activity.schema, plain(state)) || !words(state).headline,
    );
    expect(unfit).toEqual([]);
  });

  test('is found again after a reload, from its own link and its note', () => {
    const state = states.at(-1);
    const search = activity.link.write(state, '?seed=7&other=kept');
    expect(search).toContain('other=kept');
    const recall = () => JSON.stringify(state);
    expect(recallState(activity, name, search, { recall })).toEqual(plain(state));
  });
});
