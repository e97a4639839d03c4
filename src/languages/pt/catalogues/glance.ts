import { listOf } from '@lib/language';
import { countOf, formFor } from '../grammar';

const words: Catalogues['glance'] = {
  name: 'Olhar rápido',
  begin: 'Começar',
  menus: {
    show: { label: 'Mostrar', names: { dots: 'Pontos espalhados', frames: 'Molduras do 10' } },
    most: { label: 'Quantos', names: { to5: 'Até 5', to10: 'Até 10' } },
  },
  watch: 'Olhos no cartão',
  howMany: 'Quantos viu?',
  noCounting: 'Mostre com os dedos.',
  howSeen: 'Como descobriu?',
  lookForParts: 'Procure grupos menores lá dentro.',
  count: (dots) => `${formFor(dots, 'É', 'São')} ${dots}`,
  makes: (first, second) => `${first} e ${second} dão ${first + second}.`,
  allAtOnce: 'Dá para ver tudo de uma vez.',
  covered: 'Um cartão virado para baixo',
  picture: (inFrame, groups) =>
    `${inFrame ? 'Uma moldura do 10' : 'Um cartão'} com ${listOf(groups.map((dots) => countOf(dots, 'ponto')))}`,
  forward: {
    flash: 'Olhar rápido',
    again: 'Olhar de novo',
    answer: 'Ver a resposta',
    next: 'Próximo cartão',
  },
};

export default words;
