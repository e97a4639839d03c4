import type { ThrowEvent } from '@lib/probability';
import { capitalise } from '../grammar';

const KINDS = {
  number: 'Um número do jogo',
  total: 'Um total',
  double: 'Um duplo',
  even: 'Um total par',
  six: 'Pelo menos um 6',
};

function name(event: ThrowEvent): string {
  if (event.kind === 'number') return `um ${event.value} no jogo`;
  return event.kind === 'total' ? `um total de ${event.value}` : KINDS[event.kind].toLowerCase();
}

const words: Catalogues['events'] = {
  kinds: KINDS,
  name,
  title: (event) => capitalise(name(event)),
  accepts: { total: 'um total dos dados', number: 'um número do relógio' },
};

export default words;
