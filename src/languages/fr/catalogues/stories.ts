import type { Cast } from '@lib/stories';
import { capitalise, countOf } from '../grammar';

// All three animals are masculine, which "bleu" and "arrivé" rely on. "Orange" never changes.
const CAST = {
  ducks: { animal: 'canard', where: 'sur la mare', how: 'en nageant' },
  rabbits: { animal: 'lapin', where: 'dans l’herbe', how: 'en sautant' },
  fish: { animal: 'poisson', where: 'dans la mer', how: 'en nageant' },
};

type Colour = readonly [one: string, many: string];
const BLUE: Colour = [' bleu', ' bleus'];
const AMBER: Colour = [' orange', ' orange'];

const many = (cast: Cast): string => `${CAST[cast].animal}s`;

/** "3 canards bleus", "1 canard", or "des canards" for a number that is hidden. */
function some(cast: Cast, count?: number, [one, other]: Colour = ['', '']): string {
  return count === undefined
    ? `des ${many(cast)}${other}`
    : countOf(count, CAST[cast].animal + one, many(cast) + other);
}

/** "il y a 3 canards", or "il n’y a pas de canard". */
function there(verb: string, cast: Cast, count?: number, colour?: Colour): string {
  return count === 0
    ? `il n’y ${verb} pas de ${CAST[cast].animal}${colour?.[0] ?? ''}`
    : `il y ${verb} ${some(cast, count, colour)}`;
}

/** "2 autres canards arrivent", with the verb given in the singular and the plural. */
function others(cast: Cast, count: number | undefined, one: string, other: string): string {
  const { animal } = CAST[cast];
  if (count === undefined) return `d’autres ${many(cast)} ${other}`;
  if (count === 0) return `aucun autre ${animal} n’${one}`;
  return countOf(count, `autre ${animal} ${one}`, `autres ${many(cast)} ${other}`);
}

const part = (colour: Colour) => (cast: Cast, count?: number) =>
  `${capitalise(there('a', cast, count, colour))} ${CAST[cast].where}.`;
const coloured = (colour: Colour) => (cast: Cast, count: number) =>
  `${capitalise(there('a', cast, count, colour))}.`;
const altogether = (cast: Cast, count: number): string => `En tout, ${there('a', cast, count)}.`;
const now = (cast: Cast, count: number): string => `Maintenant, ${there('a', cast, count)}.`;

const words: Catalogues['stories'] = {
  change: {
    first: (cast, count) => `D’abord, ${there('a', cast, count)} ${CAST[cast].where}.`,
    second: (cast, count) =>
      `Ensuite, ${others(cast, count, 'arrive', 'arrivent')}${count === 0 ? '' : ` ${CAST[cast].how}`}.`,
    total: now,
    ask: {
      first: (cast) => `Combien de ${many(cast)} y avait-il au début ?`,
      second: (cast) => `Combien de ${many(cast)} sont arrivés ?`,
      total: (cast) => `Combien de ${many(cast)} y a-t-il maintenant ?`,
    },
    answer: {
      first: (cast, count) => `Au début, ${there('avait', cast, count)}.`,
      second: (cast, count) => `${capitalise(others(cast, count, 'est arrivé', 'sont arrivés'))}.`,
      total: now,
    },
  },
  together: {
    first: part(BLUE),
    second: part(AMBER),
    total: altogether,
    ask: {
      first: (cast) => `Combien de ${many(cast)} sont bleus ?`,
      second: (cast) => `Combien de ${many(cast)} sont orange ?`,
      total: (cast) => `Combien de ${many(cast)} en tout ?`,
    },
    answer: { first: coloured(BLUE), second: coloured(AMBER), total: altogether },
  },
  times: ['D’abord', 'Ensuite', 'Maintenant'],
  picture: (cast, known) =>
    known
      .map(
        (count, at) =>
          `${['Première partie', 'Deuxième partie', 'Le tout'][at]} : ${count === undefined ? 'nombre caché' : some(cast, count)}.`,
      )
      .join(' '),
};

export default words;
