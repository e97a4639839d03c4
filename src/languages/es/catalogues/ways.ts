import { formFor } from '../grammar';

const WITH = { '1-6': 'con dados normales', '0-10': 'con dados del 0 al 10' };

const words: Catalogues['ways'] = {
  name: 'Todas las formas',
  find: (total) => `Busca todas las formas de sumar ${total}`,
  withDice: WITH,
  allFound: (ways, faces) =>
    `¡${ways > 1 ? `Las ${ways} formas` : 'La única forma'} ${WITH[faces]}!`,
  left: (ways) => `${formFor(ways, 'Falta', 'Faltan')} ${ways}`,
  another: (found) => `Llevamos ${found}. ¿Hay otra?`,
  howMany: '¿Cuántas podemos encontrar?',
  already: 'Esa ya la tenemos.',
  tooSmall: (sum) => `${sum}. Busca un total mayor.`,
  tooBig: (sum) => `${sum}. Busca un total menor.`,
  nextTotal: 'Siguiente total',
  showOne: 'Ver una',
  findOut: 'Descubrirlo',
  total: 'Total',
  make: (total) => `Sumar ${total}`,
  hideLeft: 'Ocultar cuántas faltan',
  grid: (throws) => `Las ${throws} tiradas`,
  found: (dice) => `${dice}: encontrada`,
  waysFound: 'Formas encontradas',
  saved: (total, faces) => `Formas de sumar ${total} ${WITH[faces]}`,
};

export default words;
