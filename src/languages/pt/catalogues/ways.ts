import { formFor } from '../grammar';

const WITH = { '1-6': 'com dados comuns', '0-10': 'com dados de 0 a 10' };

const words: Catalogues['ways'] = {
  name: 'Todas as maneiras',
  find: (total) => `Todas as maneiras de formar ${total}`,
  withDice: WITH,
  allFound: (ways, faces) =>
    `${ways > 1 ? `As ${ways} maneiras` : 'A única maneira'} ${WITH[faces]}!`,
  left: (ways) => `${formFor(ways, 'Falta', 'Faltam')} ${ways}`,
  another: (found) => `Já temos ${found}. Há outra?`,
  howMany: 'Quantas vamos encontrar?',
  already: 'Essa já temos.',
  tooSmall: (sum) => `${sum}. Procure um total maior.`,
  tooBig: (sum) => `${sum}. Procure um total menor.`,
  nextTotal: 'Próximo total',
  showOne: 'Mostrar uma',
  findOut: 'Descobrir',
  total: 'Total',
  make: (total) => `Formar ${total}`,
  hideLeft: 'Esconder quantas faltam',
  grid: (throws) => `Os ${throws} lançamentos`,
  found: (dice) => `${dice}: encontrado`,
  waysFound: 'Maneiras encontradas',
  saved: (total, faces) => `Maneiras de formar ${total} ${WITH[faces]}`,
};

export default words;
