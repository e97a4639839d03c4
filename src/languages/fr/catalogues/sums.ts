import { listOf } from '@lib/language';

const words: Catalogues['sums'] = {
  lookAtDice: 'Regarde les dés',
  coverOne: 'En cacher un',
  throwDice: 'Lancer les dés',
  nextThrow: 'Lancer suivant',
  tip: 'Pour avancer : le bouton vert, Espace ou une télécommande.',
  flashAgain: 'Revoir un instant',
  countNext: 'Compter le point suivant',
  picture: 'Image',
  bestPicture: 'Selon l’addition',
  look: 'Points ou chiffres',
  looks: {
    dots: 'Points',
    larger: 'Le plus grand en chiffres',
    numerals: 'Chiffres',
    cover: 'Le plus grand se cache',
  },
  swap: 'Échanger les termes',
  mark: 'Marquer à revoir',
  marked: 'À revoir',
  dice: 'Nombres',
  faces: { '1-6': '1 à 6', '0-10': '0 à 10' },
  settings: 'Réglages',
  seen: {
    values: (values) => listOf(values.map((value) => value ?? 'caché')),
    thrown: (values) => `Dés : ${values}`,
    unthrown: 'Dés, pas encore lancés',
    covered: (die) => `${die}, recouvert`,
    hidden: (die) => `${die}, caché`,
    shows: (die, face) => `${die} : ${face}`,
    countable: (die, face) => `${die} : ${face}. Compter un point`,
  },
  choosing: {
    title: 'Choisir les dés',
    tapKnown: 'Touchez le dé que la classe verra.',
    tapKnownAndTotal: 'Touchez le dé que la classe verra, puis le total.',
    replaces: 'Ils remplacent les dés sur la table.',
    comesNext: 'Ce sera le prochain lancer.',
    total: 'Le total',
  },
};

export default words;
