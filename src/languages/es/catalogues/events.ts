import type { ThrowEvent } from '@lib/probability';
import { capitalise } from '../grammar';

const KINDS = {
  number: 'Un número del juego',
  total: 'Un total',
  double: 'Un doble',
  even: 'Un total par',
  six: 'Al menos un seis',
};

function name(event: ThrowEvent): string {
  if (event.kind === 'number') return `un ${event.value} en el juego`;
  return event.kind === 'total' ? `un total de ${event.value}` : KINDS[event.kind].toLowerCase();
}

const words: Catalogues['events'] = {
  kinds: KINDS,
  name,
  title: (event) => capitalise(name(event)),
  accepts: { total: 'un total de los dados', number: 'un número del reloj' },
};

export default words;
