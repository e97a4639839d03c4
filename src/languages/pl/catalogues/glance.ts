import { listOf } from '@lib/language';
import { formFor, nDots } from '../grammar';

const words: Catalogues['glance'] = {
  name: 'Rzut oka',
  begin: 'Zaczynamy',
  menus: {
    show: { label: 'Pokazuj', names: { dots: 'Rozsypane kropki', frames: 'Ramki dziesiątkowe' } },
    most: { label: 'Ile', names: { to5: 'Do 5', to10: 'Do 10' } },
  },
  watch: 'Patrzcie na kartę',
  howMany: 'Ile było kropek?',
  noCounting: 'Pokaż na palcach.',
  howSeen: 'Skąd to wiesz?',
  lookForParts: 'Poszukaj mniejszych grupek.',
  count: (dots) => `${formFor(dots, 'Jest', 'Są', 'Jest')} ${dots}`,
  makes: (first, second) => `${first} i ${second} to ${first + second}.`,
  allAtOnce: 'To widać od razu.',
  covered: 'Zakryta karta',
  picture: (inFrame, groups) =>
    `${inFrame ? 'Ramka dziesiątkowa' : 'Karta'}: ${listOf(groups.map((dots) => nDots(dots)))}`,
  forward: {
    flash: 'Rzut oka',
    again: 'Jeszcze raz',
    answer: 'Pokaż wynik',
    next: 'Następna karta',
  },
};

export default words;
