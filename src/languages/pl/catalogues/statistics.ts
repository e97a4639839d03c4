import { formatNumber, formatPercent, listOf } from '@lib/language';
import {
  countOf,
  nMissesLocative,
  nRuns,
  nThrows,
  nThrowsLocative,
  nTimes,
  outOf,
} from '../grammar';

type Often = Parameters<Catalogues['statistics']['luck']['strays']>[0];

const BOUNDS = {
  underOneIn1000: 'rzadziej niż raz na 1000',
  oneIn100OrLess: 'mniej więcej raz na 100 albo rzadziej',
  atLeast10In100: 'co najmniej 10 razy na 100',
};
const times = (often: Often): string =>
  typeof often === 'number' ? `mniej więcej ${nTimes(often)} na 100` : BOUNDS[often];
const cameUp = (commonest: readonly number[], most: number): string =>
  `najczęściej ${commonest.length > 1 ? `wypadły ${listOf(commonest)}: po` : `wypadło ${listOf(commonest)}:`} ${commonest.length > 1 && most === 1 ? 'razie' : nTimes(most)}`;
const VERDICTS = {
  ordinary: 'To może być',
  unusual: 'To może być więcej niż',
  suspicious: 'To więcej niż',
};
const EVIDENCE = {
  ordinary: 'nie widać dowodów',
  unusual: 'są jakieś oznaki',
  suspicious: 'są bardzo mocne dowody',
};

const words: Catalogues['statistics'] = {
  noThrows: 'Jeszcze bez rzutów. Która suma wypadnie najczęściej?',
  commonest: (throws, commonest, most) =>
    `W ${nThrowsLocative(throws)} ${cameUp(commonest, most)}.`,
  ourCommonest: (throws, commonest, most) =>
    `U nas w ${nThrowsLocative(throws)} ${cameUp(commonest, most)}.`,
  longest: (throws, runs, low, high) =>
    `Najdłuższa próba zajęła ${nThrows(throws)}. Dziewięć razy na dziesięć najdłuższa ${outOf(runs)} zajmuje od ${formatNumber(low)} do ${formatNumber(high)}.`,
  luck: {
    tooFewThrows: 'Za mało rzutów, żeby odróżnić przypadek od czegoś innego.',
    tooFewWaits: 'Za mało wyników, żeby odróżnić przypadek od czegoś innego. Rzucajcie dalej.',
    ordinary: 'Ta różnica to zwykły przypadek.',
    unusual: 'To rzadkie, ale się zdarza.',
    suspicious: 'Trudno to wyjaśnić przypadkiem.',
    strays: (often) => `Uczciwe kostki dają co najmniej taką różnicę ${times(often)}.`,
    spread: (often) => `Uczciwe kostki dają taki rozrzut oczekiwań ${times(often)}.`,
    mean: (often) => `Uczciwe kostki dają co najmniej tak odległą średnią ${times(often)}.`,
    checkForSlip: 'Jeśli wyniki wpisano ręcznie, poszukaj pomyłki.',
  },
  wins: {
    tooFew: 'Za mało gier, żeby to ocenić.',
    level: 'Równiej już być nie mogło.',
    judged: (luck, often) =>
      `${VERDICTS[luck]} przypadek: równi gracze różnią się aż tak ${times(often)}.`,
  },
  die: {
    tooFew: (throws) => `${nThrows(throws)} to za mało, żeby rozstrzygnąć.`,
    judged: (throws, luck, often) =>
      `Po ${nThrowsLocative(throws)} ${EVIDENCE[luck]} oszustwa: uczciwa kostka wypada tak nierówno ${times(often)}.`,
    hidden: 'Więcej rzutów by to pokazało.',
    fluke: 'To był właśnie taki raz.',
  },
  due: {
    noneWaiting: (misses) =>
      misses > 0
        ? `W żadnej próbie nie było jeszcze ${countOf(misses, 'pudła', 'pudeł', 'pudeł')}.`
        : 'Żadna próba jeszcze się nie zaczęła.',
    nextThrow: (runs, misses, hits) =>
      `${nRuns(runs)} ${misses > 0 ? `po ${nMissesLocative(misses)}` : 'na starcie'}. Następny rzut trafił w ${formatNumber(hits)} z nich, czyli w ${formatPercent(hits / runs)}.`,
    tooFew: 'To za mało, żeby ocenić.',
    addRunsOrFewerMisses: 'Dodaj więcej prób albo wybierz mniej pudeł.',
    fewerMisses: 'Wybierz mniej pudeł.',
    ask: 'Jak myślicie: czy pudła przybliżają trafienie?',
    notDue: 'To tyle, co w pierwszym rzucie, nie licząc zwykłego przypadku. Pudła nie pomagają.',
    gap: 'To rzadka różnica, ale przypadek czasem taką daje.',
    addRuns: 'Dodaj więcej prób i patrz, jak maleje.',
    otherMisses: 'Wybierz inną liczbę pudeł.',
  },
};

export default words;
