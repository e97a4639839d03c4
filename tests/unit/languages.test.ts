import { afterEach, expect, test } from 'vitest';
import { stepsOf } from '@lib/addition';
import { nameEvent } from '@lib/events';
import { readDispute, settle } from '@lib/explorer';
import * as language from '@lib/language';
import { readinessOf } from '@lib/offline';
import { chooseVoice } from '@lib/platform';
import { typeKey } from '@lib/practice';
import { CENTENNIAL_RULES, STANDARD_RULES } from '@lib/rules';
import { describeWhen } from '@lib/saves';
import {
  describeKit,
  describeRules,
  explainThrow,
  formatDuration,
  numberSentence,
  readTypedFaces,
} from '@lib/text';
import { pseudoLanguage } from './pseudo-language';

const SPANISH = pseudoLanguage('es');

afterEach(() => language.setLanguage(undefined));

const unmarked = (text: string): string =>
  /⟦[^⟦⟧]*⟧/.test(text) ? unmarked(text.replace(/⟦[^⟦⟧]*⟧/g, '')) : text.trim();

test('every word of the shared sentences comes from the language', () => {
  language.setLanguage(SPANISH);
  const steps = (['pips', 'frames', 'rows', 'line', 'parts'] as const).flatMap((picture) =>
    [[5], [8, 5], [4, 0], [3, 3, 2]].flatMap((addends) => stepsOf({ addends }, { picture })),
  );
  const { state, problems } = readDispute('?goal=99&kit=2,x&double=maybe');
  const sentences = [
    describeRules({ ...STANDARD_RULES, goal: 6, turn: 'rollOn', rounds: 10 }),
    describeKit([[0, 1, 2]]),
    explainThrow(3, [3, 4], STANDARD_RULES),
    explainThrow(1, [1, 2, 4], CENTENNIAL_RULES),
    formatDuration(100),
    nameEvent({ kind: 'double' }),
    describeWhen(0, 0),
    readinessOf(['rules/']).detail,
    ...problems,
    ...Object.values(settle(state)),
    ...steps.flatMap(({ headline, line, forward }) => [headline, line ?? [], forward ?? []].flat()),
  ];
  expect(problems).toHaveLength(3);
  expect(sentences.filter((sentence) => !sentence.startsWith('⟦') || unmarked(sentence))).toEqual(
    [],
  );
});

test('numbers, lists, dates and direction follow the language, and come back to English', () => {
  const written = (): string[] => [
    language.formatNumber(10000.5, 1),
    language.formatPercent(0.4167),
    language.formatShortPercent(0.025),
    language.listOf([1, 2, 4]),
    describeWhen(new Date(2026, 2, 3).getTime(), new Date(2026, 5, 1).getTime()),
    language.currentDirection(),
  ];
  language.setLanguage(SPANISH);
  expect(written()).toEqual([
    '10.000,5',
    '41,7\u00a0%',
    '2,5\u00a0%',
    '1, 2 y 4',
    '3 de marzo',
    'ltr',
  ]);
  language.setLanguage(undefined);
  expect(written()).toEqual(['10,000.5', '41.7%', '2.5%', '1, 2 and 4', '3 March', 'ltr']);
});

test('a number sentence keeps its order among right-to-left words', () => {
  expect(numberSentence([3, 4])).toBe('3 + 4 = 7');
  language.setLanguage(pseudoLanguage('ar'));
  expect(numberSentence([3, 4])).toBe('\u20663 + 4 = 7\u2069');
});

test('the voice is of the language, or there is none', () => {
  const voices = ['en-GB', 'es_MX', 'es_ES'].map((lang) => ({
    lang,
    name: lang,
    voiceURI: lang,
    localService: true,
    default: true,
  }));
  language.setLanguage(SPANISH);
  expect(chooseVoice(voices)?.lang).toBe('es_ES');
  language.setLanguage({ ...SPANISH, code: 'ar' });
  expect(chooseVoice(voices)).toBeUndefined();
});

test.each(['/', '/rules/', '/index/', '/constructor/'])('%s names no language', (path) => {
  expect(language.readAddress(path)).toEqual({ language: 'en', path });
});

test.each(['12', '١٢', '۱۲', '１２', ' \u200f١2 '])('“%s” can be typed for twelve', (typed) => {
  expect(language.typedNumber(typed)).toBe(12);
});

test('what is not a whole number is refused, and lists and keys take any digits', () => {
  expect(['', '١٫٥', '1e1', '-3', '½'].map(language.typedNumber)).toEqual(Array(5).fill(NaN));
  expect(readTypedFaces('١، ٢، ۲؛ ۳')).toEqual([1, 2, 2, 3]);
  const half = typeKey('', '١', 13)!;
  expect([half, typeKey(half.typed, '۳', 13)]).toEqual([{ typed: '1' }, { typed: '', given: 13 }]);
});

test('only a translated page’s address takes the language', () => {
  const paths = [
    '/',
    '/rules/#overdue',
    '/print/worksheet/?level=1',
    '/faq/',
    '/lesson/plans.json',
  ];
  expect(paths.map((path) => language.addressIn('ar', path))).toEqual([
    '/ar/',
    '/ar/rules/#overdue',
    '/ar/print/worksheet/?level=1',
    '/faq/',
    '/lesson/plans.json',
  ]);
  expect(language.readAddress('/ar/play/index.html')).toEqual({ language: 'ar', path: '/play/' });
});
