import { listOf } from '@lib/language';
import { countOf, FAMILIES, nSums } from '../grammar';

const words: Catalogues['addition'] = {
  families: FAMILIES,
  pictures: {
    pips: 'Oczka',
    frames: 'Ramki dziesiątkowe',
    rows: 'Dwa rzędy',
    line: 'Oś liczbowa',
    parts: 'Części i całość',
  },
  picture: (picture, parts, total) =>
    `${picture}: ${listOf(parts.map((part) => part ?? 'brakująca liczba'))}${total === undefined ? '' : `, razem ${total}`}`,
  map: {
    standings: {
      known: 'opanowane',
      'getting there': 'prawie opanowane',
      shaky: 'niepewne',
      'not met': 'jeszcze nie było',
    },
    square: (sum, standing, pupils) =>
      `${sum}: ${standing}${pupils === undefined ? '' : ` u ${countOf(pupils, 'ucznia', 'uczniów', 'uczniów')}`}`,
    key: 'Legenda',
    shakyForMore: 'niepewne (większy znak: więcej uczniów)',
  },
  ask: { one: 'Ile?', total: 'Ile razem?', missing: (total) => `Ile dodać, żeby było ${total}?` },
  answer: {
    one: (value) => `To ${value}`,
    total: (total) => `Razem ${total}`,
    missing: (more) => `Jeszcze ${more}`,
  },
  showAnswer: 'Pokaż wynik',
  patterns: [
    'Jedno oczko na środku.',
    '1 i 1.',
    '3 w jednej linii.',
    '2 i 2, po jednym w każdym rogu.',
    '4 w rogach i 1 na środku.',
    '3 i 3.',
  ],
  addingNothing: (value) => `${value} i nic więcej to wciąż ${value}.`,
  countOnTo: (from, more) => `Masz ${from}. Dolicz ${more}, a będzie ${from + more}.`,
  countAll: 'Policz wszystkie po kolei.',
  make: (one, other) => `${one} i ${other} to ${one + other}`,
  doubleIs: (value) => `Dwa razy po ${value} to ${2 * value}`,
  makeAndMore: (one, other, more) => `${one} i ${other} to ${one + other}, i jeszcze ${more}.`,
  frames: {
    lookForTen: 'Poszukaj dziesiątki',
    howManyFill: 'Ile brakuje do dziesięciu?',
    lookPastTen: 'Co jest ponad 10?',
    howManyPast: 'A ile ponad dziesięć?',
    fillTheTen: (gap) => `Dodaj ${gap}, a będzie pełna dziesiątka.`,
    toTenAndOn: (gap, more) => `${gap} do dziesięciu i jeszcze ${more}, żeby było ${10 + more}.`,
    moveCounter: 'Przesuń żeton',
    nowItIs: (one, other) => `Teraz to ${one} i ${other}.`,
    fullAndMore: (more) => `Pełna dziesiątka i jeszcze ${more}.`,
    partners: (one, other) => `${one} i ${other} to para do dziesięciu.`,
    fillRow: (one, other) => `${one} i ${other} to pełny rząd, czyli 5.`,
    andMore: (value, more) => `${value} i jeszcze ${more}.`,
    rowAndMore: (more) => `5 w rzędzie i jeszcze ${more}.`,
    needs: (value, more) => `Masz ${value}. Dodaj ${more}, a będzie ${value + more}.`,
  },
  rows: {
    double: (value) => `Dwa razy po ${value}.`,
    whichDouble: 'Jaki dublet widzisz?',
    showDouble: 'Pokaż dublet',
    howManyOver: 'Ile zostaje bez pary?',
    doubleAndMore: (value, more) => `Dwa razy po ${value} i jeszcze ${more}.`,
    needs: (value, more) => `${value} i jeszcze ${more} to tyle samo co ${value + more}.`,
  },
  line: {
    whereStart: 'Od czego zaczniemy?',
    showStart: 'Pokaż start',
    startAt: (start) => `Zacznij od liczby ${start}`,
    whereLand: 'Gdzie wylądujemy?',
    howManyHops: (target) => `Ile skoków do liczby ${target}?`,
    stay: (start) => `Zacznij od liczby ${start} i tam zostań.`,
    oneMore: (start) => `O jeden więcej niż ${start}.`,
    countOn: (start, more) => `Zacznij od liczby ${start} i dolicz ${more}.`,
  },
  parts: {
    bothEmpty: 'Obie części są puste, więc całość to 0.',
    oneEmpty: (whole) => `Jedna część jest pusta, więc całość to wciąż ${whole}.`,
    oneEmptyHint: 'Jedna część jest pusta.',
    whole: (one, other) => `Części to ${one} i ${other}. Całość to ${one + other}.`,
    otherPart: (known, other) =>
      `Całość to ${known + other}. Jedna część to ${known}, więc druga to ${other}.`,
  },
  threeDice: {
    whichTwo: 'Które dwie dodasz najpierw?',
    showPair: 'Pokaż parę',
    nowAdd: (third) => `Teraz dodaj ${third}.`,
    doubleAndMore: (value, more) => `Dwa razy po ${value} to ${2 * value}, i jeszcze ${more}.`,
  },
  acceptsFacts: (most) =>
    `najwyżej ${nSums(most)} na dwóch liczbach od 0 do 10, na przykład 8.5,7.6`,
};

export default words;
