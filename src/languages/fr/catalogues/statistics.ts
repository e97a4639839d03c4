import { formatNumber, formatPercent } from '@lib/language';
import { countOf, formFor, theNumbers, throwCount, timeCount } from '../grammar';

type Often = Parameters<Catalogues['statistics']['luck']['strays']>[0];

const BOUNDS = {
  underOneIn1000: 'moins d’une fois sur 1 000',
  oneIn100OrLess: 'environ une fois sur 100, ou moins',
  atLeast10In100: 'au moins 10 fois sur 100',
};
const times = (often: Often): string =>
  typeof often === 'number' ? `environ ${often} fois sur 100` : BOUNDS[often];
const cameUp = (commonest: readonly number[], most: number): string =>
  commonest.length > 1
    ? `${theNumbers(commonest)} sont sortis le plus : ${timeCount(most)} chacun`
    : `${theNumbers(commonest)} est sorti le plus : ${timeCount(most)}`;
const missed = (misses: number): string => (misses > 0 ? `raté ${timeCount(misses)}` : 'commencé');

const words: Catalogues['statistics'] = {
  noThrows: 'Pas encore de lancer. Quel total sortira le plus ?',
  commonest: (throws, commonest, most) => `En ${throwCount(throws)}, ${cameUp(commonest, most)}.`,
  ourCommonest: (throws, commonest, most) =>
    `Sur ${formFor(throws, 'notre seul lancer', `nos ${throwCount(throws)}`)}, ${cameUp(commonest, most)}.`,
  longest: (throws, runs, low, high) =>
    `Le plus long a pris ${throwCount(throws)}. Neuf fois sur dix, le plus long de ${countOf(runs, 'essai')} en prend de ${formatNumber(low)} à ${formatNumber(high)}.`,
  luck: {
    tooFewThrows: 'Il y a trop peu de lancers pour savoir si c’est le hasard.',
    tooFewWaits: 'Il y a trop peu d’attentes pour savoir si c’est le hasard. Continuez à lancer.',
    ordinary: 'Le hasard suffit à expliquer l’écart.',
    unusual: 'C’est rare, mais ça arrive.',
    suspicious: 'C’est difficile à expliquer par le hasard.',
    strays: (often) => `Des dés équilibrés donnent au moins cet écart ${times(often)}.`,
    spread: (often) => `Des dés équilibrés donnent des attentes ainsi réparties ${times(often)}.`,
    mean: (often) =>
      `Des dés équilibrés donnent une moyenne au moins aussi éloignée ${times(often)}.`,
    checkForSlip: 'Si ces résultats ont été saisis, cherchez une faute de frappe.',
  },
  wins: {
    tooFew: 'Il y a trop peu de parties pour conclure.',
    level: 'On ne peut pas faire plus serré.',
    judged: (luck, often) =>
      `${{ ordinary: 'C’est peut-être le hasard', unusual: 'Ce n’est peut-être pas que le hasard', suspicious: 'Ce n’est pas que le hasard' }[luck]} : à chances égales, on voit un tel écart ${times(often)}.`,
  },
  die: {
    tooFew: (throws) => `Avec ${throwCount(throws)}, il y avait trop peu d’indices pour conclure.`,
    judged: (throws, luck, often) =>
      `En ${throwCount(throws)}, ${{ ordinary: 'pas de vrai indice', unusual: 'quelques indices', suspicious: 'de très forts indices' }[luck]} de trucage : un dé équilibré est aussi irrégulier ${times(often)}.`,
    hidden: 'Avec plus de lancers, on l’aurait vu.',
    fluke: 'C’était une de ces fois-là.',
  },
  due: {
    noneWaiting: (misses) => `Aucun essai n’a encore ${missed(misses)}.`,
    nextThrow: (runs, misses, hits) =>
      `${countOf(runs, 'essai')} ${formFor(runs, 'a', 'ont')} ${missed(misses)}. Le lancer suivant a réussi ${timeCount(hits)}, soit ${formatPercent(hits / runs)}.`,
    tooFew: 'C’est trop peu pour conclure.',
    addRunsOrFewerMisses: 'Ajoute des essais, ou choisis moins de ratés.',
    fewerMisses: 'Choisis moins de ratés.',
    ask: 'À ton avis, doit-il se rattraper ?',
    notDue: 'Au hasard près, c’est la probabilité d’un premier lancer. Il n’a rien à rattraper.',
    gap: 'C’est un écart rare, comme le hasard en fait parfois.',
    addRuns: 'Ajoute des essais, et regarde-le se réduire.',
    otherMisses: 'Choisis un autre nombre de ratés.',
  },
};

export default words;
