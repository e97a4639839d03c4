import { describe, expect, test } from 'vitest';
import { ALL_FACTS, factsOf, FAMILIES, nameFact } from '@lib/addition';
import { LANGUAGE_CODES } from '@lib/language';
import {
  addressForHome,
  createFactSheet,
  FACTS_ON_A_SHEET,
  sumsForTheWeek,
  WORKSHEET_LINK,
} from '@lib/print';
import { FAMILY_WORDS } from '../../src/content/family-sheet';

const questionsOn = (sums, seed = 1) => Object.values(createFactSheet(sums, seed)).flat();
const written = ({ fact: [first, second], asks }) => {
  const show = (place, number) => (asks.includes(place) ? '?' : number);
  return `${show('first', first)}+${show('second', second)}=${show('total', first + second)}`;
};

describe('a worksheet on chosen sums', () => {
  test('a link always gives the same questions', () => {
    const sheet = (search) => {
      const { seed, ...sums } = WORKSHEET_LINK.read(search).values;
      return questionsOn(sums, seed).map(written).join(' ');
    };
    expect(sheet('?family=bridging&seed=42')).toMatchInlineSnapshot(
      `"5+8=? 3+8=? 4+7=? 3+9=? 9+3=? 9+2=? 8+3=? 5+7=? 7+4=? 6+8=? 5+9=? 8+6=? 4+8=? 9+5=? 9+7=? 7+5=? 2+?=11 ?+4=12 8+?=13 ?+4=13 9+?=15 ?+9=13 7+?=16 ?+9=15"`,
    );
    expect(sheet('?facts=8.5,7.6&seed=1')).toMatchInlineSnapshot(
      `"8+5=? 7+6=? 8+5=? 7+6=? 8+5=? 7+6=? 8+5=? 7+6=? 8+?=13 ?+6=13 8+?=13 ?+6=13"`,
    );
  });

  test.each(FAMILIES)('%s asks only its own facts, and all that there is room for', (family) => {
    for (const seed of [0, 1, 4294967295]) {
      const asked = questionsOn({ family }, seed).map(({ fact }) => fact);
      expect(factsOf(family)).toEqual(expect.arrayContaining(asked));
      expect(new Set(asked).size).toBe(Math.min(factsOf(family).length, FACTS_ON_A_SHEET));
      expect(asked.filter((fact, place) => fact === asked[place - 1])).toEqual([]);
    }
  });

  test('a list comes before a family, however short or long it is', () => {
    const one = questionsOn({ family: 'add1', facts: [[8, 5]] });
    expect(new Set(one.map(({ fact }) => nameFact(fact)))).toEqual(new Set(['8 + 5']));
    expect(questionsOn({ facts: ALL_FACTS })).toHaveLength(FACTS_ON_A_SHEET);
  });

  test('the family’s name never answers a question', () => {
    const missing = (family) => createFactSheet({ family }, 7).missing.map(written);
    for (const sum of questionsOn({ family: 'partners' })) expect(written(sum)).toMatch(/=10$/);
    for (const sum of missing('add2')) expect(sum).toMatch(/^2\+\?|\+2=/);
    for (const sum of missing('add10')) expect(sum).toMatch(/^10\+\?|\+10=/);
    for (const sum of missing('doubles5')) expect(sum).toMatch(/^\?\+\?/);
  });
});

describe('the family sheet', () => {
  test.each(LANGUAGE_CODES.slice(1))(
    '%s translates every line, and keeps its numbers',
    (language) => {
      for (const [key, english] of Object.entries(FAMILY_WORDS.en)) {
        expect(FAMILY_WORDS[language][key]).not.toBe(english);
        expect(FAMILY_WORDS[language][key].match(/\d+/g)).toEqual(english.match(/\d+/g));
      }
    },
  );

  test('has room for eight sums', () => {
    expect(sumsForTheWeek({})).toEqual([]);
    expect(sumsForTheWeek({ facts: ALL_FACTS })).toEqual(ALL_FACTS.slice(0, 8));
    expect(sumsForTheWeek({ family: 'doubles5' })).toHaveLength(5);
  });

  test.each(
    `file:///clock/ null/ / http://localhost:4321/ http://127.0.0.1/ http://[::1]/ http://maths/
    http://192.168.1.20/ http://10.2.0.5:8080/ http://172.20.0.1/ http://pc7.local/
    https://vle.school.internal./`.split(/\s+/),
  )('%s is no use at home', (address) => {
    expect(addressForHome([address])).toBeUndefined();
  });

  test('takes the first address that is', () => {
    const usable = ['https://example.org/maths/', 'http://172.32.0.1/', 'https://10.example.org/'];
    for (const address of usable) expect(addressForHome(['/', address, usable[0]])).toBe(address);
  });
});
