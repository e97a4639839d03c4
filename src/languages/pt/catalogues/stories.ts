import type { Cast } from '@lib/stories';
import { capitalise, formFor } from '../grammar';

// All three are masculine, as the words around them assume.
const CAST = {
  ducks: { one: 'pato', many: 'patos', where: 'no lago' },
  rabbits: { one: 'coelho', many: 'coelhos', where: 'no campo' },
  fish: { one: 'peixe', many: 'peixes', where: 'no mar' },
};
const COLOURS = { blue: ['azul', 'azuis'], amber: ['amarelo', 'amarelos'] } as const;

type Colour = keyof typeof COLOURS;

/** A hidden number is always plural, so that the words do not give it away. */
const agreeing = (count: number | undefined, one: string, many: string): string =>
  count === undefined ? many : formFor(count, one, many);

/** "3 patos", "1 pato", or "alguns patos" for a number that is hidden. */
const so = (cast: Cast, count?: number): string =>
  `${count ?? 'alguns'} ${agreeing(count, CAST[cast].one, CAST[cast].many)}`;
const thereAre = (cast: Cast, count?: number): string =>
  count === 0 ? `não há ${CAST[cast].many}` : `há ${so(cast, count)}`;
const coloured = (colour: Colour, count?: number): string =>
  agreeing(count, COLOURS[colour][0], COLOURS[colour][1]);

const part = (colour: Colour) => (cast: Cast, count?: number) =>
  capitalise(`${thereAre(cast, count)} ${coloured(colour, count)} ${CAST[cast].where}.`);
const partIs = (colour: Colour) => (cast: Cast, count: number) =>
  count === 0
    ? `Nenhum ${CAST[cast].one} é ${coloured(colour, 1)}.`
    : `${so(cast, count)} ${formFor(count, 'é', 'são')} ${coloured(colour, count)}.`;
const altogether = (cast: Cast, count: number): string => `Ao todo, ${thereAre(cast, count)}.`;
const now = (cast: Cast, count: number): string => `Agora ${thereAre(cast, count)}.`;

const words: Catalogues['stories'] = {
  change: {
    first: (cast, count) => `Primeiro, ${thereAre(cast, count)} ${CAST[cast].where}.`,
    second: (cast, count) =>
      count === 0
        ? `Depois, não chega nenhum ${CAST[cast].one}.`
        : `Depois, ${agreeing(count, 'chega', 'chegam')} mais ${so(cast, count)}.`,
    total: now,
    ask: {
      first: (cast) => `Quantos ${CAST[cast].many} havia no início?`,
      second: (cast) => `Quantos ${CAST[cast].many} chegaram?`,
      total: (cast) => `Quantos ${CAST[cast].many} há agora?`,
    },
    answer: {
      first: (cast, count) =>
        count === 0
          ? `No início, não havia ${CAST[cast].many}.`
          : `No início, havia ${so(cast, count)}.`,
      second: (cast, count) =>
        count === 0
          ? `Não chegou nenhum ${CAST[cast].one}.`
          : `${formFor(count, 'Chegou', 'Chegaram')} mais ${so(cast, count)}.`,
      total: now,
    },
  },
  together: {
    first: part('blue'),
    second: part('amber'),
    total: altogether,
    ask: {
      first: (cast) => `Quantos ${CAST[cast].many} são azuis?`,
      second: (cast) => `Quantos ${CAST[cast].many} são amarelos?`,
      total: (cast) => `Quantos ${CAST[cast].many} há ao todo?`,
    },
    answer: { first: partIs('blue'), second: partIs('amber'), total: altogether },
  },
  times: ['Primeiro', 'Depois', 'Agora'],
  picture: (cast, known) =>
    known
      .map(
        (count, at) =>
          `${['Primeira parte', 'Segunda parte', 'Todo'][at]}: ${count === undefined ? 'número escondido' : so(cast, count)}.`,
      )
      .join(' '),
};

export default words;
