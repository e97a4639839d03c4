import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['makes'] = {
  list: {
    ask: 'Quels nombres peut-on faire ?',
    how: 'Prends un dé, ou additionnes-en deux ou trois.',
    show: ['Voir un dé', 'Voir deux dés', 'Voir les trois'],
    groups: ['Un dé', 'Deux dés', 'Les trois'],
    showNumbers: 'Voir les nombres',
    numbers: (numbers) => listOf(numbers),
    count: (choices, different) =>
      `${countOf(choices, 'choix donne', 'choix donnent')} ${countOf(different, 'seul nombre', 'nombres différents')}.`,
  },
  run: {
    ask: (need) => `Tu cherches le ${need}. Jusqu’où vas-tu ?`,
    tryFor: (number) => `Essayer le ${number}`,
    andNext: 'Et le suivant ?',
    nothingMakes: (number) => `Rien ne fait ${number}.`,
    reaches: (number) => `Tu arrives à ${number}`,
    reachesAndTurns: (top, number) => `Jusqu’à ${top}, et retour à ${number}`,
    miss: 'Raté',
    answer: (ruling, makings, missed) =>
      `${ruling}${makings.length > 0 ? ` : ${makings.join(', ')}` : ''}. Rien ne fait ${missed}.`,
  },
  showAll: 'Tout voir',
  throwAgain: 'Autre lancer',
  acceptsThrow: 'un lancer de trois dés de 1 à 6, comme 236',
};

export default words;
