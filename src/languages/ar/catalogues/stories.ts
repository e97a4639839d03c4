import { plural } from '@lib/language';
import { count } from '../grammar';
import type { Cast } from '@lib/stories';

type Colour = 'blue' | 'amber';

const FEMININE = {
  came: 'جاءت',
  noneCame: 'لم تأتِ',
  blue: { two: 'زرقاوان', other: 'زرقاء' },
  amber: { two: 'برتقاليتان', other: 'برتقالية' },
};
const MASCULINE = {
  came: 'جاء',
  noneCame: 'لم يأتِ',
  blue: { two: 'أزرقان', few: 'زرقاء', other: 'أزرق' },
  amber: { two: 'برتقاليان', few: 'برتقالية', many: 'برتقاليًا', other: 'برتقالي' },
};
const CAST = {
  ducks: {
    ...FEMININE,
    noun: 'duck',
    one: 'بطة',
    howMany: 'كم بطة',
    all: 'البطات',
    where: 'في البركة',
  },
  rabbits: {
    ...MASCULINE,
    noun: 'rabbit',
    one: 'أرنب',
    howMany: 'كم أرنبًا',
    all: 'الأرانب',
    where: 'على العشب',
  },
  fish: {
    ...FEMININE,
    noun: 'fish',
    one: 'سمكة',
    howMany: 'كم سمكة',
    all: 'السمكات',
    where: 'في البحر',
  },
} as const;
const THE_COLOUR = { blue: 'الزرقاء', amber: 'البرتقالية' };

/** A hidden number is "a number of", which is true of one or two as well. */
const so = (cast: Cast, number?: number): string =>
  number === undefined ? `عدد من ${CAST[cast].all}` : count(number, CAST[cast].noun);

/** One and two are told by the noun alone, but the number sentence needs their numerals. */
const numeral = (number?: number): string =>
  number === 1 || number === 2 ? `\u00a0(${number})` : '';

function atFirst(cast: Cast, number?: number): string {
  const { where, one } = CAST[cast];
  return number === 0
    ? `في البداية لم يكن ${where} أي ${one}.`
    : `في البداية كان ${where} ${so(cast, number)}${numeral(number)}.`;
}

function came(cast: Cast, number?: number): string {
  if (number === undefined) return `جاء ${so(cast)}.`;
  return number === 0
    ? `${CAST[cast].noneCame} أي ${CAST[cast].one}.`
    : `${CAST[cast].came} ${so(cast, number)}${numeral(number)}.`;
}

function now(cast: Cast, number: number): string {
  const { where, one } = CAST[cast];
  return number === 0
    ? `الآن ليس ${where} أي ${one}.`
    : `الآن ${where} ${so(cast, number)}${numeral(number)}.`;
}

const part =
  (colour: Colour) =>
  (cast: Cast, number?: number): string => {
    const { where, one, [colour]: forms } = CAST[cast];
    if (number === undefined) return `${where} ${so(cast)} ${THE_COLOUR[colour]}.`;
    if (number === 0) return `ليس ${where} أي ${one} ${forms.other}.`;
    return `${where} ${so(cast, number)} ${plural(number, forms)}${numeral(number)}.`;
  };

const howMany = (kind: string) => (cast: Cast) => `ما عدد ${CAST[cast].all} ${kind}؟`;
const thereAre = (kind: string) => (cast: Cast, number: number) =>
  `عدد ${CAST[cast].all} ${kind} ${number}.`;

const words: Catalogues['stories'] = {
  change: {
    first: atFirst,
    second: (cast, number) => `ثم ${came(cast, number)}`,
    total: now,
    ask: {
      first: (cast) => `${CAST[cast].howMany} كان هناك في البداية؟`,
      second: (cast) => `${CAST[cast].howMany} ${CAST[cast].came}؟`,
      total: (cast) => `${CAST[cast].howMany} ${CAST[cast].where} الآن؟`,
    },
    answer: { first: atFirst, second: came, total: now },
  },
  together: {
    first: part('blue'),
    second: part('amber'),
    total: thereAre('كلها'),
    ask: {
      first: howMany(THE_COLOUR.blue),
      second: howMany(THE_COLOUR.amber),
      total: howMany('كلها'),
    },
    answer: {
      first: thereAre(THE_COLOUR.blue),
      second: thereAre(THE_COLOUR.amber),
      total: thereAre('كلها'),
    },
  },
  times: ['في البداية', 'ثم', 'الآن'],
  picture: (cast, known) =>
    known
      .map(
        (number, at) =>
          `${['الجزء الأول', 'الجزء الثاني', 'الكل'][at]}: ${number === undefined ? 'مخفي' : so(cast, number)}.`,
      )
      .join(' '),
};

export default words;
