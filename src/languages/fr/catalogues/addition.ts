import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['addition'] = {
  families: {
    add1: 'Ajouter 1',
    add2: 'Ajouter 2',
    doubles5: 'Doubles de 1 à 5',
    partners: 'Compléments à 10',
    add10: 'Ajouter 10',
    add0: 'Ajouter 0',
    near10: 'Presque-doubles jusqu’à 10',
    rest10: 'Autres additions jusqu’à 10',
    doubles20: 'Doubles et presque-doubles après 10',
    bridging: 'Passage par 10',
  },
  pictures: {
    pips: 'Points',
    frames: 'Boîtes de 10',
    rows: 'Deux rangées',
    line: 'Ligne numérique',
    parts: 'Parties et tout',
  },
  picture: (picture, parts, total) =>
    `${picture} : ${listOf(parts.map((part) => part ?? 'un nombre manquant'))}${total === undefined ? '' : `, ça fait ${total}`}`,
  map: {
    standings: {
      known: 'acquise',
      'getting there': 'en bonne voie',
      shaky: 'fragile',
      'not met': 'pas encore vue',
    },
    square: (sum, standing, pupils) =>
      `${sum} : ${standing}${pupils === undefined ? '' : ` pour ${countOf(pupils, 'élève')}`}`,
    key: 'Légende',
    shakyForMore: 'fragile (plus gros : plus d’élèves)',
  },
  ask: {
    one: 'Combien ?',
    total: 'Combien en tout ?',
    missing: (total) => `Combien pour aller à ${total} ?`,
  },
  answer: {
    one: (value) => `C’est ${value}`,
    total: (total) => `${total} en tout`,
    missing: (more) => `Encore ${more}`,
  },
  showAnswer: 'Voir la réponse',
  patterns: [
    'Un au milieu.',
    '1 et 1.',
    '3 en ligne.',
    '2 et 2, un dans chaque coin.',
    '4 coins, et 1 au milieu.',
    '3 et 3.',
  ],
  addingNothing: (value) => `${value} et rien d’autre, ça fait toujours ${value}.`,
  countOnTo: (from, more) => `Pars de ${from} et avance de ${more} pour arriver à ${from + more}.`,
  countAll: 'Compte-les tous, un par un.',
  make: (one, other) => `${one} et ${other}, ça fait ${one + other}`,
  doubleIs: (value) => `Le double de ${value}, c’est ${2 * value}`,
  makeAndMore: (one, other, more) =>
    `${one} et ${other}, ça fait ${one + other}, et encore ${more}.`,
  frames: {
    lookForTen: 'Cherche 10',
    howManyFill: 'Combien pour remplir la boîte de 10 ?',
    lookPastTen: 'Regarde après 10',
    howManyPast: 'Et combien après 10 ?',
    fillTheTen: (gap) => `Il en faut ${gap} pour remplir la boîte de 10.`,
    toTenAndOn: (gap, more) => `${gap} pour faire 10, et encore ${more} pour faire ${10 + more}.`,
    moveCounter: 'Déplacer un jeton',
    nowItIs: (one, other) => `Maintenant, c’est ${one} et ${other}.`,
    fullAndMore: (more) => `Une boîte de 10 pleine, et encore ${more}.`,
    partners: (one, other) => `${one} et ${other} sont des compléments à 10.`,
    fillRow: (one, other) => `${one} et ${other} remplissent une rangée de 5.`,
    andMore: (value, more) => `${value}, et encore ${more}.`,
    rowAndMore: (more) => `Une rangée de 5, et encore ${more}.`,
    needs: (value, more) => `Pour aller de ${value} à ${value + more}, il manque ${more}.`,
  },
  rows: {
    double: (value) => `Le double de ${value}.`,
    whichDouble: 'Quel double vois-tu ?',
    showDouble: 'Voir le double',
    howManyOver: 'Combien en reste-t-il ?',
    doubleAndMore: (value, more) => `Le double de ${value}, et encore ${more}.`,
    needs: (value, more) => `Pour aller de ${value} à ${value + more}, il manque ${more}.`,
  },
  line: {
    whereStart: 'D’où va-t-on partir ?',
    showStart: 'Voir le départ',
    startAt: (start) => `On part de ${start}`,
    whereLand: 'Où va-t-on arriver ?',
    howManyHops: (target) => `Combien de bonds jusqu’à ${target} ?`,
    stay: (start) => `Pars de ${start}, et ne bouge pas.`,
    oneMore: (start) => `1 de plus que ${start}.`,
    countOn: (start, more) => `Pars de ${start}, et avance de ${more}.`,
  },
  parts: {
    bothEmpty: 'Les deux parties sont vides, donc le tout, c’est 0.',
    oneEmpty: (whole) => `Une partie est vide, donc le tout, c’est toujours ${whole}.`,
    oneEmptyHint: 'Une partie est vide.',
    whole: (one, other) => `Les parties sont ${one} et ${other}. Le tout, c’est ${one + other}.`,
    otherPart: (known, other) =>
      `Le tout, c’est ${known + other}. Une partie, c’est ${known}, donc l’autre, c’est ${other}.`,
  },
  threeDice: {
    whichTwo: 'Quels dés additionner d’abord ?',
    showPair: 'Voir la paire',
    nowAdd: (third) => `Maintenant, ajoute le ${third}.`,
    doubleAndMore: (value, more) => `Le double de ${value}, c’est ${2 * value}, et encore ${more}.`,
  },
  acceptsFacts: (most) => `jusqu’à ${most} additions de deux nombres de 0 à 10, comme 8.5,7.6`,
};

export default words;
