import { capitalise, formFor } from '../grammar';

type Cast = Parameters<Catalogues['stories']['picture']>[0];
type Forms = readonly [one: string, few: string, many: string];

const SWIM: Forms = ['przypływa', 'przypływają', 'przypływa'];
const SWAM: Forms = ['Przypłynęła', 'Przypłynęły', 'Przypłynęło'];
const FEMININE = {
  were: ['była', 'były', 'było'],
  blue: ['niebieska', 'niebieskie', 'niebieskich'],
  amber: ['żółta', 'żółte', 'żółtych'],
  none: 'żadna',
} as const;
const MASCULINE = {
  were: ['był', 'były', 'było'],
  blue: ['niebieski', 'niebieskie', 'niebieskich'],
  amber: ['żółty', 'żółte', 'żółtych'],
  none: 'żaden',
} as const;
const CAST = {
  ducks: {
    ...FEMININE,
    noun: ['kaczka', 'kaczki', 'kaczek'],
    where: 'na stawie',
    come: SWIM,
    came: SWAM,
  },
  rabbits: {
    ...MASCULINE,
    noun: ['królik', 'króliki', 'królików'],
    where: 'na łące',
    come: ['przybiega', 'przybiegają', 'przybiega'],
    came: ['Przybiegł', 'Przybiegły', 'Przybiegło'],
  },
  fish: {
    ...FEMININE,
    noun: ['rybka', 'rybki', 'rybek'],
    where: 'w morzu',
    come: SWIM,
    came: SWAM,
  },
} as const;

type Colour = 'blue' | 'amber';

/** A hidden count takes the form that follows "ile" and "trochę", so it gives nothing away. */
const agree = (forms: Forms, count?: number): string =>
  count === undefined ? forms[2] : formFor(count, ...forms);
const many = (cast: Cast): string => CAST[cast].noun[2];

/** "3 niebieskie kaczki", "1 kaczka", or "trochę kaczek" for a number that is hidden. */
const so = (cast: Cast, count?: number, colour?: Colour): string =>
  `${count ?? 'trochę'} ${colour ? `${agree(CAST[cast][colour], count)} ` : ''}${agree(CAST[cast].noun, count)}`;

/** "są 3 kaczki", "jest 5 kaczek", "nie ma kaczek". */
function thereAre(cast: Cast, count?: number, colour?: Colour): string {
  if (count === 0) return `nie ma ${colour ? `${CAST[cast][colour][2]} ` : ''}${many(cast)}`;
  return `${agree(['jest', 'są', 'jest'], count)} ${so(cast, count, colour)}`;
}

const part = (colour: Colour) => (cast: Cast, count?: number) =>
  `${capitalise(CAST[cast].where)} ${thereAre(cast, count, colour)}.`;
const coloured = (colour: Colour) => (cast: Cast, count: number) =>
  `${capitalise(thereAre(cast, count, colour))}.`;
const altogether = (cast: Cast, count: number): string =>
  `Razem ${agree(['jest', 'są', 'jest'], count)} ${so(cast, count)}.`;
const now = (cast: Cast, count: number): string => `Teraz ${thereAre(cast, count)}.`;

const words: Catalogues['stories'] = {
  change: {
    first: (cast, count) => `Najpierw ${CAST[cast].where} ${thereAre(cast, count)}.`,
    second: (cast, count) => {
      const { come, none, noun } = CAST[cast];
      return count === 0
        ? `Potem nie ${come[0]} ${none} ${noun[0]}.`
        : `Potem ${agree(come, count)} jeszcze ${so(cast, count)}.`;
    },
    total: now,
    ask: {
      first: (cast) => `Ile ${many(cast)} było na początku?`,
      second: (cast) => `Ile ${many(cast)} ${agree(CAST[cast].came).toLowerCase()}?`,
      total: (cast) => `Ile ${many(cast)} jest teraz?`,
    },
    answer: {
      first: (cast, count) => `Na początku ${agree(CAST[cast].were, count)} ${so(cast, count)}.`,
      second: (cast, count) => `${agree(CAST[cast].came, count)} ${so(cast, count)}.`,
      total: now,
    },
  },
  together: {
    first: part('blue'),
    second: part('amber'),
    total: altogether,
    ask: {
      first: (cast) => `Ile jest niebieskich ${many(cast)}?`,
      second: (cast) => `Ile jest żółtych ${many(cast)}?`,
      total: (cast) => `Ile ${many(cast)} jest razem?`,
    },
    answer: { first: coloured('blue'), second: coloured('amber'), total: altogether },
  },
  times: ['Najpierw', 'Potem', 'Teraz'],
  picture: (cast, known) =>
    known
      .map(
        (count, at) =>
          `${['Pierwsza część', 'Druga część', 'Całość'][at]}: ${count === undefined ? 'ukryta' : so(cast, count)}.`,
      )
      .join(' '),
};

export default words;
