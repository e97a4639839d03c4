import { listOf } from '@lib/language';
import type { Fact } from '@lib/addition';
import { capitalise, countOf, formFor, setCount } from '../grammar';
import addition from './addition';

type When = Parameters<Catalogues['practiceRecords']['sets']['when']>[0];

function onDay(when: When): string {
  if (when === 'unknown') return 'un jour où la tablette n’était pas à l’heure';
  // A browser writes "1 mars" for "1er mars".
  return when.recent ? when.date : `le ${when.date.replace(/^1(?=\s)/, '1er')}`;
}

const sums = (facts: readonly Fact[]): string => facts.map((fact) => fact.join(' + ')).join(', ');
const missing = (missed: readonly Fact[]): string =>
  missed.length > 0 ? `${formFor(missed.length, 'erreur')} sur ${sums(missed)}` : 'sans erreur';

const words: Catalogues['practiceRecords'] = {
  sums,
  pupilsNumbered: (badges) => `${formFor(badges.length, 'Élève')} ${listOf(badges)}`,
  print: 'Imprimer',
  news: {
    notSaved:
      'Enregistrement impossible : le stockage de ce navigateur est plein ou bloqué. Rien n’a changé.',
    takenBack: 'Le dernier ajout a été retiré.',
    changeTo: (className) => `Passer à « ${className} »`,
    undo: 'Annuler',
  },
  unsaved: {
    warning:
      'Des réponses ne sont pas enregistrées, et seront perdues si vous quittez cette page. Transmettez-les maintenant.',
    handOver: 'Les transmettre',
    backUp: 'En faire une sauvegarde',
  },
  summary: {
    nobodyYet: 'Pour un enfant à la maison, ou une classe qui partage des tablettes.',
    noPractice: 'Pas encore d’entraînement.',
    sets: (sets, latest) =>
      `${setCount(sets)}, ${formFor(sets, 'faite', 'la dernière')} ${onDay(latest)}.`,
    hasLeft: 'N’est plus dans la classe.',
    week: (active, pupils, devices) =>
      `${countOf(active, 'élève')} sur ${pupils} ${formFor(active, 'a', 'ont')} fait un entraînement ces sept derniers jours${devices > 0 ? `, sur ${countOf(devices, 'appareil')}` : ''}.`,
    wholeClass: 'Toute la classe',
    classInUse: 'Classe active',
    handOver: 'Transmettre les résultats',
    add: 'Ajouter des résultats',
  },
  map: {
    ofPupil: (name) => `${name} : carte des additions`,
    ofClass: 'La carte des additions de la classe',
    empty: {
      title: 'Rien pour l’instant',
      text: 'La carte se remplit quand les enfants s’entraînent. Elle indique alors les additions à travailler, et avec qui.',
      practise: 'Commencer l’entraînement',
    },
    nothingShaky: {
      title: 'Rien n’est fragile',
      text: 'L’entraînement apportera de nouvelles additions. Celles qui seront ratées apparaîtront ici.',
      practise: 'S’entraîner encore',
    },
    haveAClass: 'J’ai une classe',
    getCode: 'Obtenir le code des tablettes',
  },
  next: {
    title: 'À travailler',
    titleOf: (family) => `À travailler : ${addition.families[family].toLowerCase()}`,
    list: 'Additions à travailler',
    pupils: (pupils) => countOf(pupils, 'élève'),
    marked: 'Marquées à revoir',
    unmark: (fact) => `Ne plus marquer ${sums([fact])}`,
    practise: 'S’entraîner sur ces additions',
    makeLesson: 'En faire une leçon',
    project: 'Les projeter',
    makeLink: 'Créer un lien d’entraînement',
    makeWorksheet: 'Créer une fiche',
    more: (count) => countOf(count, 'autre addition fragile', 'autres additions fragiles'),
  },
  link: {
    asks: (facts) => `Ce lien ne demande que ${sums(facts)}. Il ne contient aucun prénom.`,
    openHere: 'L’ouvrir ici',
  },
  sets: {
    title: 'Séries',
    when: (when) => capitalise(onDay(when)),
    ofSums: (count, missed) => `${countOf(count, 'addition')}, ${missing(missed)}`,
    ofGame: (count, missed) =>
      `${countOf(count, 'total', 'totaux')} dans le jeu, ${missing(missed)}`,
    showAll: (count) => `Tout voir (${count})`,
    remove: {
      offer: 'Supprimer',
      title: 'Supprimer cette série ?',
      warning: (when) =>
        `La série faite ${onDay(when)} disparaîtra pour de bon, même si elle est de nouveau transmise.`,
      action: 'Oui, la supprimer',
      done: 'La série a été supprimée.',
    },
    moveOne: {
      offer: 'Déplacer',
      title: 'À qui était cette série ?',
      field: (when) => `Attribuer la série faite ${onDay(when)} à`,
      action: 'La déplacer',
      done: (name) => `La série a été déplacée vers ${name}.`,
    },
    moveAll: {
      offer: 'Elles sont toutes à un autre élève',
      title: 'À qui étaient ces séries ?',
      field: (sets) => formFor(sets, 'Attribuer la série à', `Attribuer les ${sets} séries à`),
      action: 'Les déplacer',
      done: (name) => `Les séries ont été déplacées vers ${name}.`,
    },
    choosePupil: 'Choisir un élève',
  },
  erase: {
    title: (name) => `Effacer « ${name} » ?`,
    pupil: {
      offer: 'Effacer cet élève',
      warning: (sets) =>
        `L’élève quittera la liste. Son prénom et ses résultats (${setCount(sets)}) disparaîtront pour de bon, même s’ils sont de nouveau transmis. Les autres tablettes et les fichiers enregistrés gardent leur copie. Pour conserver les résultats d’un élève qui part, retirez-le plutôt sous « Élèves et prénoms ».`,
      action: 'Oui, effacer',
      done: 'Son prénom et ses résultats ont été effacés.',
    },
    all: {
      warning:
        'Tous ses prénoms et résultats disparaîtront de cet appareil. Seule une sauvegarde ou une autre tablette pourrait les rétablir.',
      action: 'Oui, effacer',
      done: (name) => `Les données de « ${name} » ont été effacées.`,
    },
  },
  tools: {
    atHome: {
      title: 'À l’école',
      setUp: 'Créer une classe',
      join: 'Rejoindre une classe',
      erase: 'Effacer cet entraînement',
    },
    inClass: {
      title: 'La classe',
      setUp: 'Créer une autre classe',
      join: 'Rejoindre une autre classe',
      erase: 'Effacer la classe',
    },
    tablet: 'Préparer une tablette',
    register: 'Élèves et prénoms',
    keepSafe: 'Mettre à l’abri',
    backUp: 'Faire une sauvegarde',
    exportCsv: 'Exporter en CSV',
    aboutBackups:
      'Une sauvegarde contient toutes les classes de cet appareil, avec leurs prénoms, leurs additions marquées et leurs résultats de dés.',
  },
  files: {
    results: (classCode) => `entrainement-${classCode}`,
    backup: 'round-the-clock-sauvegarde',
  },
  csv: {
    pupil: 'Élève',
    name: 'Prénom',
    sets: 'Séries',
    last: 'Dernier entraînement',
    shakySums: 'Additions fragiles',
    counts: {
      'not met': 'Nombre d’additions pas encore vues',
      shaky: 'Nombre d’additions fragiles',
      'getting there': 'Nombre d’additions en bonne voie',
      known: 'Nombre d’additions acquises',
    },
    standings: addition.map.standings,
  },
  ownLessons: (titles) =>
    `${countOf(titles.length, 'leçon personnelle', 'leçons personnelles')} : ${listOf(titles.map((title) => `« ${title} »`))}.`,
  lessonsTaught: (lessons) =>
    lessons > 0
      ? `${countOf(lessons, 'leçon des trois semaines cochée comme faite', 'leçons des trois semaines cochées comme faites')}.`
      : 'Là où vous en êtes dans les trois semaines de leçons.',
  takeBack: {
    offer: 'Retirer le dernier ajout',
    title: 'Retirer le dernier ajout ?',
    warning: (sets, newClasses, others) =>
      `Il a apporté ou modifié ${listOf([setCount(sets), ...(newClasses > 0 ? [countOf(newClasses, 'classe entière', 'classes entières')] : []), ...(others ? ['des résultats de dés ou des leçons'] : [])])}. Pour tout retrouver, il vous faudrait le même fichier ou le même lien.`,
    action: 'Oui, le retirer',
  },
};

export default words;
