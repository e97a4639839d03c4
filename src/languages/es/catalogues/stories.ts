import type { Cast } from '@lib/stories';
import { capitalise, countOf, formFor } from '../grammar';

// All three animals are masculine, which "cuántos", "algunos" and the colours rely on.
const CAST = {
  ducks: { one: 'pato', many: 'patos', where: 'en el estanque', how: 'nadando' },
  rabbits: { one: 'conejo', many: 'conejos', where: 'en el prado', how: 'saltando' },
  fish: { one: 'pez', many: 'peces', where: 'en el mar', how: 'nadando' },
};
const BLUE = [' azul', ' azules'] as const;
const AMBER = [' amarillo', ' amarillos'] as const;

type Colour = readonly [one: string, many: string];

/** "3 patos azules", "1 pato", or "algunos patos" for a number that is hidden. */
function some(cast: Cast, count?: number, colour: Colour = ['', '']): string {
  const { one, many } = CAST[cast];
  return count === undefined
    ? `algunos ${many}${colour[1]}`
    : countOf(count, one + colour[0], many + colour[1]);
}

/** "hay 3 patos", or "no hay patos". */
function there(verb: string, cast: Cast, count?: number, colour?: Colour): string {
  return count === 0
    ? `no ${verb} ${CAST[cast].many}${colour?.[1] ?? ''}`
    : `${verb} ${some(cast, count, colour)}`;
}

const part = (colour: Colour) => (cast: Cast, count?: number) =>
  `${capitalise(there('hay', cast, count, colour))} ${CAST[cast].where}.`;
const coloured = (colour: Colour) => (cast: Cast, count: number) =>
  `${capitalise(there('hay', cast, count, colour))}.`;
const altogether = (cast: Cast, count: number): string => `En total hay ${some(cast, count)}.`;
const now = (cast: Cast, count: number): string => `Ahora ${there('hay', cast, count)}.`;

const words: Catalogues['stories'] = {
  change: {
    first: (cast, count) => `Primero ${there('hay', cast, count)} ${CAST[cast].where}.`,
    second: (cast, count) =>
      count === 0
        ? `Luego no llega ningún ${CAST[cast].one} más.`
        : `Luego ${count === 1 ? 'llega' : 'llegan'} ${CAST[cast].how} ${some(cast, count)} más.`,
    total: now,
    ask: {
      first: (cast) => `¿Cuántos ${CAST[cast].many} había al principio?`,
      second: (cast) => `¿Cuántos ${CAST[cast].many} llegaron?`,
      total: (cast) => `¿Cuántos ${CAST[cast].many} hay ahora?`,
    },
    answer: {
      first: (cast, count) => `Al principio ${there('había', cast, count)}.`,
      second: (cast, count) =>
        count === 0
          ? `No llegó ningún ${CAST[cast].one} más.`
          : `${formFor(count, 'Llegó', 'Llegaron')} ${some(cast, count)} más.`,
      total: now,
    },
  },
  together: {
    first: part(BLUE),
    second: part(AMBER),
    total: altogether,
    ask: {
      first: (cast) => `¿Cuántos ${CAST[cast].many} son azules?`,
      second: (cast) => `¿Cuántos ${CAST[cast].many} son amarillos?`,
      total: (cast) => `¿Cuántos ${CAST[cast].many} hay en total?`,
    },
    answer: { first: coloured(BLUE), second: coloured(AMBER), total: altogether },
  },
  times: ['Primero', 'Luego', 'Ahora'],
  picture: (cast, known) =>
    known
      .map(
        (count, at) =>
          `${['Primera parte', 'Segunda parte', 'El todo'][at]}: ${count === undefined ? 'no se ve' : some(cast, count)}.`,
      )
      .join(' '),
};

export default words;
