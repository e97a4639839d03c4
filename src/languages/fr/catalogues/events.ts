import type { ThrowEvent } from '@lib/probability';
import { capitalise } from '../grammar';

const KINDS = {
  number: 'Un nombre du jeu',
  total: 'Un total',
  double: 'Un double',
  even: 'Un total pair',
  six: 'Au moins un six',
};

function name(event: ThrowEvent): string {
  if (event.kind === 'number') return `le ${event.value} du jeu`;
  return event.kind === 'total' ? `un total de ${event.value}` : KINDS[event.kind].toLowerCase();
}

const words: Catalogues['events'] = {
  kinds: KINDS,
  name,
  title: (event) => capitalise(name(event)),
  accepts: { total: 'un total des dés', number: 'un nombre de l’horloge' },
};

export default words;
