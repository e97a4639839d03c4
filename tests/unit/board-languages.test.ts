import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadActivities } from '@activities';
import { addressToSend } from '@activities/tablets/tablets';
import { labelsOf } from '@components/lesson/messages';
import { stageLesson } from '@components/lesson/staged-lesson';
import { boardFile, numbersIn, sitePhrases } from '@components/plans/board-file';
import { setLanguage, type LanguageCode, type Translation } from '@lib/language';
import { forBoard, lessonOf } from '@lib/lesson';
import { copyOf, lessonFromShaky, planOf, withStep } from '@lib/own-lessons';
import { HOME } from '@lib/practice';
import { learnPhrases, onBoard } from '@lib/stage';
import { PLANS } from '../../src/content/plans';
import { PHRASES } from '../../src/content/plans/phrases';
import { pseudoLanguage } from './pseudo-language';

const USED = sitePhrases(PLANS);
const TRANSLATIONS = Object.values(
  import.meta.glob<Translation>('../../src/languages/*/index.ts', {
    import: 'default',
    eager: true,
  }),
);
const BRIDGING = PLANS.find(({ title }) => title === 'Bridging ten')!;
const activities = await loadActivities();

const atTheBoard = (): void =>
  void vi.stubGlobal('location', new URL('https://example.org/lesson/'));
atTheBoard();
beforeEach(atTheBoard);
afterEach(() => {
  learnPhrases({});
  setLanguage(undefined);
  vi.unstubAllGlobals();
});

/** A language in which each of our phrases is in capitals. */
function shout(code: LanguageCode = 'es'): void {
  setLanguage(pseudoLanguage(code));
  learnPhrases(Object.fromEntries(USED.map((phrase) => [phrase, phrase.toUpperCase()])));
}

function sessionsOf(lesson, first = lesson.link.read('').state) {
  const all = [first];
  for (let next; (next = lesson.step(all.at(-1), 'forward'));) all.push(next);
  return all;
}

/** Each piece of text that is seen or heard, with the bar's and More's. */
function textsOn(lesson, state): string[] {
  const scene = lesson.scene(state);
  const html = render(h(lesson.View, { scene, state, onChange() {} }));
  return [
    ...[...html.matchAll(/>([^<]+)<|aria-label="([^"]+)"/g)].map(([, text, name]) => text ?? name),
    ...[scene.headline, scene.line, scene.forward].filter(Boolean),
    ...lesson.tools(state).flatMap(({ label, options = [] }) => [label, ...options]),
  ];
}

const LESSONS = await Promise.all(PLANS.map((plan) => stageLesson(forBoard(plan), PLANS)));
const inEnglish = new Set<string>();
const wordings = new Set<string>();

/** Of every press of every plan, those that say something new, and not just with other numbers. */
const SCREENS = LESSONS.flatMap((lesson) =>
  sessionsOf(lesson).map((state) => ({ lesson, state })),
).filter(({ lesson, state }) => {
  const before = wordings.size;
  for (const text of textsOn(lesson, state)) {
    wordings.add(text.replace(/\d+/g, '#'));
    // One word alone may be the same in both, as "Total" is.
    if (/[a-z]{2} .*[a-z]{2}/i.test(text)) inEnglish.add(text);
  }
  return wordings.size > before;
});
const allTexts = (): string[] => [
  ...new Set(SCREENS.flatMap(({ lesson, state }) => textsOn(lesson, state))),
];

test('the list for translators has every phrase that can reach the board, once, and no other', () => {
  const patternsFor = (phrase: string): string[] =>
    PHRASES.filter((pattern) => numbersIn(phrase, pattern));
  expect(USED.filter((phrase) => patternsFor(phrase).length !== 1)).toEqual([]);
  const needed = USED.flatMap(patternsFor);
  expect(PHRASES.filter((pattern) => !needed.includes(pattern))).toEqual([]);
});

test('every screen draws our phrases through the table', () => {
  shout();
  // The activities' own sentences are in brackets, and a few of them are phrases as well.
  const isEnglish = (text: string): boolean =>
    USED.includes(text.replace(/^⟦(?:“|\d+\. |Next lesson: )(.+?)”?⟧$/, '$1'));
  expect(allTexts().filter(isEnglish)).toEqual([]);
});

describe.each(TRANSLATIONS)('in $code', (translation) => {
  const { phrases } = boardFile(PLANS, translation.code);

  test('every phrase is translated, with its gaps', () => {
    const gaps = (text: string): number => text.split('…').length;
    const spoilt = USED.filter((each) => !phrases[each] || gaps(phrases[each]) !== gaps(each));
    expect(spoilt).toEqual([]);
  });

  test('no plan puts English on the board', () => {
    setLanguage(translation);
    learnPhrases(phrases);
    expect(allTexts().filter((text) => inEnglish.has(text))).toEqual([]);
  });
});

test('a session is the same in every language', () => {
  for (const plan of PLANS) {
    const lesson = lessonOf(plan, activities);
    const english = sessionsOf(lesson);
    const sources = ({ places }): string[] => Object.values(places).map(({ from }) => from);
    shout('ar');
    const again = lessonOf(plan, activities);
    expect(sessionsOf(again, again.fit(english[0])).at(-1)).toEqual(english.at(-1));
    expect(sources(again.link.read('').state)).toEqual(sources(english[0]));
    setLanguage(undefined);
  }
});

test('in a teacher’s lesson, our words are translated and hers stay as typed', () => {
  const said = (own): string[] => {
    const lesson = lessonOf(planOf(own), activities);
    return sessionsOf(lesson).flatMap((each) => Object.values(lesson.scene(each)));
  };
  const copy = withStep(copyOf(BRIDGING), 'warm-up', () => ({ title: 'Owls go first' }));
  const shaky = lessonFromShaky([[8, 5]]);
  shout();
  expect(said(copy)).toEqual(expect.arrayContaining(['BRIDGING TEN', 'Owls go first']));
  expect(said(shaky)).toEqual(
    expect.arrayContaining(['ANOTHER LOOK: BRIDGING TEN', 'LOOK CLOSELY']),
  );
  expect(onBoard('constructor')).toBe('constructor');
});

test('her words keep their own direction on a right-to-left board', () => {
  shout('ar');
  expect(['Who is next?', '12'].map(onBoard)).toEqual(['\u2068Who is next?\u2069', '12']);
});

test('the board’s choices pair up with their English, for the notes window', () => {
  const lesson = lessonOf(BRIDGING, activities);
  const sessions = sessionsOf(lesson);
  const english = sessions.map((session) => labelsOf(lesson, session).join().toLowerCase());
  shout();
  const plain = (session): string => labelsOf(lesson, session).join().replace(/[⟦⟧]/g, '');
  expect(sessions.map((session) => plain(session).toLowerCase())).toEqual(english);
});

test('the tablets are sent to practice in the board’s language', () => {
  shout('pl');
  expect(addressToSend({ family: 'bridging' }, HOME, 'https://example.org/dice/')).toBe(
    'https://example.org/dice/pl/practise/?family=bridging',
  );
});

test('the board is sent none of the teacher’s notes', () => {
  const sent = JSON.stringify(boardFile(PLANS, 'en'));
  const notes = PLANS.flatMap(({ aim, steps }) => [aim, ...steps.map((step) => step.notes)]);
  expect(notes.filter((each) => sent.includes(each))).toEqual([]);
});
