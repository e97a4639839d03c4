import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadActivities } from '@activities';
import { anotherLike } from '@activities/add/one-more';
import { familyOf } from '@lib/addition';
import { faultsIn, lessonOf, nameOfPlan, sessionSaves, timed, timeUsed } from '@lib/lesson';
import { readProse } from '@lib/text';
import { createSaves } from '@lib/saves';
import { click } from '@lib/stage';
import { readFileSync } from 'node:fs';
import { PLANS } from '../../src/content/plans';
import { checked } from '@components/plans/checked';
import { SEEDED } from './arbitraries';
import { fakeBrowser } from './fake-browser';

const activities = await loadActivities();

const step = (id, ...screens) => ({ id, title: `The ${id}`, minutes: 5, notes: 'Notes.', screens });
const sums = (link, until) => ({ activity: 'add', link: `${link}&picture=parts`, until });
const PLAN = {
  ...PLANS[0],
  path: '/teach/sample/',
  opening: 'title=Sample',
  practice: 'family=add1',
  next: undefined,
  sections: [],
  steps: [
    step('list', sums('facts=9.3,8.5')),
    step('dealt', sums('sums=doubles', 2), sums('facts=1.1')),
    step('grid', { activity: 'walk', link: 'total=11' }),
  ],
};
const lesson = lessonOf(PLAN, activities);
const start = () => lesson.link.read('').state;

function walk(session, way, most = 5000, on = lesson) {
  const path = [session];
  for (let next; path.length <= most && (next = on.step(path.at(-1), way));) path.push(next);
  return path;
}
const after = (presses, session = start()) => walk(session, 'forward', presses).at(-1);
const toolOf = (session, label) =>
  lesson.tools(session).find((each) => each.label === label && !each.off);
const use = (session, label, option) => {
  const tool = toolOf(session, label);
  return option === undefined ? tool.onPress() : tool.onChoose(option);
};
const seen = (session, on = lesson) => {
  const { headline, line, fact, forward } = on.scene(session);
  return { step: on.showing(session).slot.step, headline, line, fact, forward };
};

describe.each(PLANS.map((plan) => [nameOfPlan(plan), plan]))('%s', (_, plan) => {
  test('forward alone reaches the end through every step, and back retraces it to the same dice', () => {
    const played = lessonOf(plan, activities);
    const told = (path) => path.map((session) => seen(session, played));
    const there = walk(played.link.read('').state, 'forward', 5000, played);
    expect([...new Set(told(there).map(({ step }) => step))]).toHaveLength(plan.steps.length + 2);
    expect(told(there).at(-1)).toMatchObject({ headline: 'End of the lesson', forward: undefined });
    const back = walk(there.at(-1), 'back', 5000, played);
    expect(told(back).reverse()).toEqual(told(there));
    expect(told(walk(back.at(-1), 'forward', 5000, played))).toEqual(told(there));
  });
});

test('a list ends with its last sum, and dealt sums after as many as the plan says', () => {
  const answers = walk(start(), 'forward')
    .map((each) => seen(each))
    .filter(({ headline }) => /altogether$/.test(headline));
  expect(answers.map(({ step, forward }) => `${step} ${forward}`)).toEqual([
    '1 Next throw',
    '1 The dealt',
    '2 Next throw',
    '2 Next',
    '2 The grid',
  ]);
});

test('a sum that the teacher puts in does not push the last of the list out', () => {
  const { state } = lesson.showing(after(3));
  const putIn = {
    ...state,
    sums: [...state.sums, { kind: 'facts', dice: [2, 2], missing: false }],
    seen: 2,
  };
  expect(seen(after(2, lesson.put(after(3), putIn)))).toMatchObject({
    fact: [8, 5],
    forward: 'The dealt',
  });
});

test.each([
  [5, 1, (fact) => familyOf(fact) === 'bridging' && !['9,3', '8,5'].includes(String(fact))],
  [10, 2, ([one, other]) => one === other],
])(
  'after %i presses, one more sum is of the same kind, and the step then ends',
  (presses, step, fits) => {
    expect(toolOf(after(presses - 1), 'One more sum')).toBeUndefined();
    const asked = use(after(presses), 'One more sum');
    expect(seen(asked)).toMatchObject({ step, headline: 'How many altogether?' });
    expect(fits(seen(asked).fact)).toBe(true);
    expect(seen(after(1, asked)).forward).toBe(seen(after(presses)).forward);
  },
);

test('one more of a list of partners keeps their total', () => {
  for (let seed = 0; seed < 20; seed++) {
    const [one, other] = anotherLike(
      [
        [4, 1],
        [3, 2],
      ],
      seed,
    );
    expect(one + other).toBe(5);
  }
});

test('a screen can be left without skipping the rest of its step', () => {
  expect(seen(after(1, use(after(7), 'Move on from this screen')))).toMatchObject({
    step: 2,
    fact: [1, 1],
  });
  expect(toolOf(after(2), 'Move on from this screen')).toBeUndefined();
});

test('back undoes a skip, and going to a step opens it at its start with the same dice', () => {
  const midway = after(7);
  const skipped = use(midway, 'Skip this step');
  expect(seen(skipped).step).toBe(3);
  expect(seen(lesson.step(skipped, 'back'))).toEqual(seen(midway));
  const again = use(skipped, 'Go to a step', 1);
  expect(seen(again).headline).toBe('Ready? Watch the dice');
  expect(seen(after(1, again))).toEqual(seen(midway));
  expect(seen(lesson.step(again, 'back')).step).toBe(1);
});

test.each([
  [1, 'facts=9.3,8.5'],
  [6, 'family=add1'],
])('after %i presses, tablets are sent %s, and a press puts the code away', (presses, link) => {
  const before = after(presses);
  const sending = use(before, 'Send to tablets');
  expect(lesson.showing(sending).state).toEqual(activities.tablets.link.read(link).state);
  for (const way of ['forward', 'back'])
    expect(seen(lesson.step(sending, way))).toEqual(seen(before));
});

test('whatever is pressed or chosen, forward still reaches the end and back the title', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 25 }), (moves) => {
      const session = moves.reduce((now, move) => {
        const tools = lesson.tools(now).filter((tool) => !tool.off && !tool.opens);
        const tool = tools[(move >> 2) % tools.length];
        if (move % 4 < 3) return lesson.step(now, move % 4 ? 'forward' : 'back') ?? now;
        return tool.options ? tool.onChoose((move >> 8) % tool.options.length) : tool.onPress();
      }, start());
      expect(seen(walk(session, 'forward').at(-1)).headline).toBe('End of the lesson');
      expect(seen(walk(session, 'back').at(-1)).step).toBe(0);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('in a lesson one press of blank shows the choices, and no run of one button takes any', () => {
  const situation = { canGo: { forward: true, back: true }, choices: 3, choicesOnBlank: true };
  const press = (...buttons) =>
    buttons.reduce(({ clicker }, button, at) => click(clicker, button, at * 400, situation), {
      clicker: { blank: false },
    });
  expect(press('blank').clicker).toMatchObject({ blank: true, pointing: 0 });
  expect(press('blank', 'back', 'forward').chosen).toBe(0);
  for (const button of ['forward', 'blank']) {
    const { clicker, chosen, step } = press('blank', button);
    expect([clicker.blank, chosen, step]).toEqual([false, undefined, undefined]);
  }
});

describe('a saved place', () => {
  function visit(browser, on = lesson) {
    const saves = createSaves(sessionSaves(on.fit), browser.tab(), start(), () => {});
    saves.open(on.link.read('').state, ({ plan }) => plan === 'sample');
    return saves;
  }
  const leftAfter = (presses) => {
    const browser = fakeBrowser();
    const saves = visit(browser);
    saves.save(after(presses, saves.held().current));
    browser.time += 86_400_000;
    return { browser, left: saves.held().current };
  };

  test('is taken up the next morning, unless the lesson was finished', () => {
    const { browser, left } = leftAfter(7);
    expect(seen(visit(browser).held().current)).toEqual(seen(left));
    expect(seen(visit(leftAfter(5000).browser).held().current).step).toBe(0);
  });

  test('keeps what it can when the plan has changed', () => {
    const { browser, left } = leftAfter(7);
    const [, dealt, grid] = PLAN.steps;
    const steps = [step('new', sums('facts=2.2')), step('list', sums('facts=7.7')), dealt, grid];
    const changed = lessonOf({ ...PLAN, steps }, activities);
    const session = visit(browser, changed).held().current;
    expect(seen(session, changed)).toEqual({ ...seen(left), step: 3 });
    const without = lessonOf({ ...PLAN, steps: [PLAN.steps[0], grid] }, activities);
    expect(seen(visit(browser, without).held().current, without).fact).toEqual([8, 5]);
  });

  test('of format 1 opens whole', () => {
    const stored = JSON.parse(
      readFileSync('tests/fixtures/storage/lesson-session-format-1.json', 'utf8'),
    );
    const session = visit(fakeBrowser({ 'round-the-clock:lesson-session:sample': stored })).held()
      .current;
    expect(session).toMatchObject({ used: 180_000, trail: ['title', 'list/0'] });
    expect(seen(session)).toMatchObject({ headline: '12 altogether', fact: [9, 3] });
  });
});

test('the clock starts at the first press, and a night is not counted', () => {
  const minutes = (count) => count * 60_000;
  const press = (session, at) => timed(session, after(1, session), minutes(at));
  const taught = press(press(start(), 100), 104);
  expect(timeUsed(taught, minutes(112))).toBe(minutes(12));
  expect(timeUsed(press(taught, 1500), minutes(1501))).toBe(minutes(5));
});

test.each([
  [sums('facts=8.11'), /facts.*must be/],
  [sums('fact=8.5'), /has no setting “fact”/],
  [sums('sums=doubles'), /never ends/],
  [{ activity: 'juggle', link: '' }, /no activity called “juggle”/],
  [{ activity: 'add' }, /link/],
])('a plan with the screen %j stops the build, and is named', async (screen, cause) => {
  const plan = { ...PLAN, steps: [step('only', screen)] };
  expect(faultsIn(plan, activities, [])[0]).toMatch(cause);
  await expect(checked([plan])).rejects.toThrow('/teach/sample/');
});

test('a plan’s prose has paragraphs, points, throws and links within the site', () => {
  expect(
    readProse(
      '**Aim.** See [5,6].\n\n- [One](/print/?a=1.2,3.4)\n- [Two](https://example.org) <b>',
    ),
  ).toEqual([
    {
      list: false,
      lines: [
        [
          { kind: 'bold', text: 'Aim.' },
          { kind: 'text', text: ' See ' },
          { kind: 'throw', dice: [5, 6] },
          { kind: 'text', text: '.' },
        ],
      ],
    },
    {
      list: true,
      lines: [
        [{ kind: 'link', text: 'One', path: '/print/?a=1.2,3.4' }],
        [{ kind: 'text', text: '[Two](https://example.org) <b>' }],
      ],
    },
  ]);
});
