import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { activity as families } from '@activities/families';
import { activity as glance } from '@activities/glance';
import { CARD } from '@activities/glance/glance';
import { activity as story } from '@activities/story';
import { ALL_FACTS, writeRelated } from '@lib/addition';
import { createStorySheet, factsForTopic } from '@lib/print';
import { hasEnded, spokenWords } from '@lib/stage';

function play(activity, link, rounds) {
  const states = [activity.link.read(link).state];
  while (!hasEnded(activity, states.at(-1), rounds))
    states.push(activity.step(states.at(-1), 'forward'));
  return states.slice(1).map((state) => {
    const scene = activity.scene(state);
    return { ...scene, state, html: render(h(activity.View, { scene, state })) };
  });
}
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
/** Every number that can be read or heard, labels for a screen reader included. */
const numbersOn = ({ html }) =>
  numbersIn(
    [...html.matchAll(/>([^<]+)<|aria-label="([^"]*)"/g)]
      .map((found) => found[1] ?? found[2])
      .join(' '),
  );
const count = (html, pattern) => html.split(pattern).length - 1;

describe.each(['change', 'together'])('a %s story', (kind) => {
  test.each(['first', 'second', 'total'])('with the %s unknown, for every fact', (unknown) => {
    for (const [first, second] of ALL_FACTS) {
      const scenes = play(story, `facts=${first}.${second}&story=${kind}&unknown=${unknown}`);
      const values = { first, second, total: first + second };
      const hidden = values[unknown] === 0 ? 'total' : unknown;
      const { [hidden]: answer, ...given } = values;
      const drawn = ({ html }) => {
        const [picture] = /as-story.*?<\/svg>/.exec(html);
        return ['first', 'second', 'either'].map((sort) => count(picture, `"counter ${sort}"`));
      };

      for (const scene of scenes.slice(0, -1)) {
        expect(scene.html).toContain(spokenWords(scene));
        expect(Object.values(given)).toEqual(expect.arrayContaining(numbersOn(scene)));
      }
      const asked = scenes.at(-2);
      const shown = (place) => (place === hidden ? '?' : values[place]);
      const sentence = ({ html }) =>
        /class="equation">(.*?)<\/p>/.exec(html)[1].replace(/<.*?>/g, '');
      expect(sentence(asked)).toBe(`${shown('first')} + ${shown('second')} = ${shown('total')}`);
      expect(drawn(asked)).toEqual([
        given.first ?? 0,
        given.second ?? 0,
        kind === 'change' ? (given.total ?? 0) : 0,
      ]);

      const last = scenes.at(-1);
      const times = kind === 'change' ? 2 : 1;
      expect(numbersIn(last.headline)).toEqual(answer ? [answer] : []);
      expect(sentence(last)).toBe(`${first} + ${second} = ${first + second}`);
      expect(drawn(last)).toEqual([times * first, times * second, 0]);
      const told = scenes
        .slice(0, -4)
        .map(({ headline }) => headline)
        .join(' ');
      expect(numbersIn(told)).toEqual(Object.values(given).filter(Boolean));
    }
  });
});

test('a story keeps its grammar for one and for none', () => {
  const told = (link) => [...new Set(play(story, link).map(({ headline }) => headline))];
  expect(told('facts=0.1')).toEqual([
    'First, no ducks are on the pond.',
    'Then 1 more duck swims over.',
    'How many ducks are there now?',
    'Now there is 1 duck.',
  ]);
  expect(told('facts=1.2&unknown=first')).toEqual([
    'First, some ducks are on the pond.',
    'Then 2 more ducks swim over.',
    'Now there are 3 ducks.',
    'How many ducks were there at first?',
    'At first there was 1 duck.',
  ]);
});

test.each(['last', 'first'])('every family is true, and said as written, total %s', (total) => {
  for (const [first, second] of ALL_FACTS) {
    const whole = first + second;
    const scenes = play(families, `facts=${first}.${second}&total=${total}`);
    const add = (one, other) =>
      total === 'first' ? `${whole} = ${one} + ${other}` : `${one} + ${other} = ${whole}`;
    const expected = new Set([
      add(first, second),
      add(second, first),
      `${whole} − ${first} = ${second}`,
      `${whole} − ${second} = ${first}`,
    ]);
    expect(scenes.at(-1).board.sentences.map(writeRelated)).toEqual([...expected]);
    expect([first, second]).toEqual(expect.arrayContaining(numbersOn(scenes[0])));
    for (const { headline, board } of scenes.slice(2)) {
      const written = writeRelated(board.sentences.at(-1));
      expect(numbersIn(headline)).toEqual(numbersIn(written));
      expect(board.known.filter((value) => value === undefined)).toHaveLength(count(written, '?'));
    }
  }
});

test.each(['dots', 'frames'])('a quick look at %s draws its number, and holds it back', (show) => {
  for (const [first, second] of ALL_FACTS) {
    const scenes = play(glance, `facts=${first}.${second}&show=${show}&seed=${first}`);
    const { board, headline } = scenes.at(-1);
    expect(scenes.map(({ html }) => count(html, 'class="body"'))).toEqual([
      0,
      ...Array(3).fill(first + second),
    ]);
    expect(scenes.slice(0, -1).flatMap((scene) => numbersIn(spokenWords(scene)))).toEqual([]);
    expect(numbersIn(headline)).toEqual([first + second]);
    expect(board.dots.filter(({ which }) => which === 1)).toHaveLength(second);
    const misplaced = board.dots.filter(
      (dot) =>
        Math.abs(dot.x) + CARD.radius > CARD.width / 2 ||
        Math.abs(dot.y) + CARD.radius > CARD.height / 2 ||
        board.dots.some(
          (other) =>
            other !== dot && Math.hypot(other.x - dot.x, other.y - dot.y) < 2 * CARD.radius,
        ),
    );
    expect(misplaced).toEqual([]);
  }
});

test('the dice deal every throw before any comes again, and a list takes one more', () => {
  const dealt = play(families, 'seed=3', 36).filter(({ state }) => state.beat === 0);
  expect(new Set(dealt.map(({ fact }) => String(fact))).size).toBe(36);
  const { state } = play(story, 'facts=3.2,4.3').at(-1);
  expect(hasEnded(story, story.oneMore(state))).toBe(false);
});

test('a sheet number always gives the same stories, and no family twice', () => {
  expect(
    createStorySheet({}, 1)
      .map(({ fact }) => fact.join('+'))
      .join(),
  ).toMatchInlineSnapshot(`"6+3,7+2,2+8,3+3"`);
  const turned = [
    [8, 5],
    [5, 8],
    [4, 4],
  ];
  expect(factsForTopic('families', { facts: turned }, 1)).toHaveLength(2);
});
