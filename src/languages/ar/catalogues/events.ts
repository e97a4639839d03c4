import type { ThrowEvent } from '@lib/probability';

const KINDS = {
  number: 'عدد في اللعبة',
  total: 'مجموع',
  double: 'عددان متماثلان',
  even: 'مجموع زوجي',
  six: 'ستة واحدة على الأقل',
};

function title(event: ThrowEvent): string {
  if (event.kind === 'number') return `العدد ${event.value} في اللعبة`;
  return event.kind === 'total' ? `المجموع ${event.value}` : KINDS[event.kind];
}

const words: Catalogues['events'] = {
  kinds: KINDS,
  // Always follows a preposition, which changes only the dual.
  name: (event) => (event.kind === 'double' ? 'عددين متماثلين' : title(event)),
  title,
  accepts: { total: 'مجموع يعطيه النرد', number: 'عدد على الساعة' },
};

export default words;
