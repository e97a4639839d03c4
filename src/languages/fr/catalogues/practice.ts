import { rich } from '@lib/language';
import { countOf } from '../grammar';

const pupil = (badge: string, name?: string): string => `Élève ${badge}${name ? ` ${name}` : ''}`;
const ownTab = (name: string): { name: string; why: string } => ({
  name,
  why: `${name} enregistre des données, qu’un navigateur peut effacer dans la page d’un autre site.`,
});

const words: Catalogues['practice'] = {
  page: {
    title: 'S’entraîner aux additions',
    description:
      'Douze additions pour faire le tour de l’horloge. Un entraînement jusqu’à 20, sans lecture, sans compte ni chronomètre, qui retient les additions fragiles.',
  },
  names: {
    pupil,
    namedPupil: (name, badge) => `${name} (${badge})`,
    ownChild: 'Votre enfant',
    class: (code) => `Classe ${code}`,
    namedClass: (title, code) => `${title} (${code})`,
    home: 'Entraînement à la maison',
  },
  tapYourNumber: 'Touche ton numéro',
  changePupil: (badge, name) => `${pupil(badge, name)} : changer d’élève`,
  whoseTurn: (badge, unseen) => rich`${unseen('Élève ')}${badge}`,
  homeLink: 'Round the Clock : accueil',
  sumsDone: (done, sums) => `${countOf(done, 'addition faite', 'additions faites')} sur ${sums}`,
  readAloud: 'Lire à voix haute',
  beforeTheFirstSum: 'Douze additions',
  yourAnswer: 'Ta réponse',
  said: {
    add: (first, second) => `${first} plus ${second} ?`,
    howManyMore: (first, total) => `${first} et combien, pour faire ${total} ?`,
    countGaps: 'Compte les cases vides.',
    tapAnswer: (answer) => `C’est ${answer}. Touche le ${answer}.`,
    right: (equation) => `Oui : ${equation}`,
  },
  finished: 'Tu as fait tout le tour !',
  town: {
    label: (newest) => `Ta ville, autour de son horloge. Nouveau : ${newest}.`,
    things: {
      house: 'une maison',
      flats: 'un immeuble',
      shop: 'un magasin',
      castle: 'un château',
      windmill: 'un moulin',
      tent: 'une tente',
      tree: 'un pommier',
      pine: 'un sapin',
      flowers: 'des fleurs',
      sheep: 'un mouton',
      pond: 'une mare aux canards',
      fountain: 'une fontaine',
      bus: 'un bus',
      sun: 'le soleil',
      cloud: 'un nuage',
      balloon: 'un ballon',
      kite: 'un cerf-volant',
      birds: 'des oiseaux',
      rainbow: 'un arc-en-ciel',
    },
  },
  newSums: 'Nouveau aujourd’hui',
  map: 'La carte des additions',
  allResults: 'Additions à travailler et sauvegardes',
  nextPupil: 'Élève suivant',
  again: 'Encore',
  forGrownUps: 'Pour les adultes',
  gate: {
    title: 'Pour l’enseignant',
    titleWhenUnsaved: 'Pour l’enseignant : les réponses ne sont pas enregistrées',
    why: 'Ainsi, les enfants restent sur leur page.',
    wrong: 'Ce n’est pas ça. Voici un autre calcul.',
    goOn: 'Continuer',
    back: 'Retour à l’entraînement',
  },
  ownTab: {
    tools: {
      lesson: ownTab('L’éditeur de leçons'),
      practice: ownTab('L’entraînement'),
      'practice-records': ownTab('La carte des additions'),
      'dice-results': ownTab('Le tableau de résultats de la classe'),
    },
    open: 'Ouvrir dans un nouvel onglet',
    kept: 'Données gardées dans ce cadre',
    bringAlong:
      'Pour les emporter, copiez tout ceci et collez-le sous « Ajouter des résultats », sur la page « Quelles additions sont fragiles ? »',
  },
  accepts: {
    class: 'le code entier d’une classe, tel que l’affiche « Préparer une tablette »',
    pupil: 'le numéro d’un élève de la liste',
    pupilHere: 'un numéro de cette classe',
  },
};

export default words;
