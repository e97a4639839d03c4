import { listOf, rich } from '@lib/language';
import { countOf, formFor, setCount } from '../grammar';
import records from './practiceRecords';

const dated = (counted: string, dates?: string): string =>
  dates ? `${counted}, ${dates}` : counted;
const parts = (numbers: readonly number[]): string =>
  numbers.length > 12
    ? `${numbers.length} morceaux, à partir du morceau ${numbers[0]}`
    : `${formFor(numbers.length, 'morceau', 'morceaux')} ${listOf(numbers)}`;

const words: Catalogues['recordsPage'] = {
  page: {
    title: 'Quelles additions sont fragiles ?',
    description:
      'Voyez quelles additions votre enfant connaît et lesquelles travailler, puis transmettez les résultats à l’école, sans compte ni serveur.',
    marks: 'Ce que signifient les marques',
    firstTry: (link) =>
      rich`Les enfants ${link('s’entraînent')} par séries de douze additions, et seule la première réponse à chacune compte.`,
    known: (bold) =>
      rich`${bold('Acquise :')} trouvée vite et sans aide, deux jours différents. La vitesse se juge au rythme de l’enfant, et aucun chronomètre n’est affiché.`,
    gettingThere: (bold) =>
      rich`${bold('En bonne voie :')} juste la dernière fois. Une réponse juste mais lente n’est jamais fragile.`,
    shaky: (bold) => rich`${bold('Fragile :')} ratée, et pas encore réussie un autre jour depuis.`,
  },
  dialog: 'Cette fenêtre',
  send: {
    by: 'Transmettre par',
    ways: { code: 'Code QR', link: 'Lien', file: 'Fichier' },
    code: 'Code QR de ces résultats',
    part: {
      code: (number, of) => `Code QR ${number} sur ${of}.`,
      link: (number, of) => `Lien ${number} sur ${of}.`,
    },
    holds: (sets, dates) => `${dated(setCount(sets), dates)}.`,
    share: 'Partager le fichier',
    save: 'Enregistrer le fichier',
    what: 'Quoi envoyer',
    whatIsNew: 'Ce qui est nouveau',
    everything: (sets) => `Tout (${setCount(sets)})`,
    how: {
      code: 'Scannez-le avec l’appareil qui rassemble les résultats. Il ne contient aucun prénom.',
      link: 'Ouvrez-le sur l’appareil qui rassemble les résultats. Dans une application de l’écran d’accueil, collez-le sous « Ajouter des résultats ». Il ne contient aucun prénom.',
      file: 'Il contient toute la classe, avec les prénoms saisis. Ouvrez-le sur l’autre appareil, sous « Ajouter des résultats ».',
    },
    nothingNew: 'Rien de nouveau depuis le dernier envoi : voici donc tous les résultats.',
    fileIsQuicker: 'Pour autant de résultats, un fichier va plus vite.',
    otherClasses: (names) =>
      `Cet appareil a aussi des résultats à transmettre pour : ${listOf(names)}. Changez ensuite de classe.`,
    back: 'Retour',
    next: { code: 'Code suivant', link: 'Lien suivant' },
    arrived: 'C’est ajouté',
    done: 'Résultats transmis. Ils restent aussi ici.',
  },
  add: {
    how: 'Depuis une autre tablette ou une sauvegarde. Si un code QR est affiché, visez-le simplement avec la caméra de cet appareil.',
    howInApp:
      'Depuis une autre tablette ou une sauvegarde. Copiez un lien et collez-le ici : le toucher, ou scanner son code QR, ouvre le navigateur au lieu de cette application.',
    open: 'Ouvrir un fichier',
    paste: 'Ou coller un lien',
    notAdded: 'Rien n’a été ajouté.',
  },
  refusals: {
    empty: 'Il est vide.',
    foreign:
      'Ce n’est ni un fichier ni un lien de résultats. Créez-en un sur la tablette, sous « Transmettre les résultats ». Si votre messagerie a caché le lien dans l’un des siens, ouvrez-le au lieu de le coller.',
    cutOff: 'Il a été coupé avant la fin. Copiez-le de nouveau en entier, ou utilisez un fichier.',
    damaged: 'Il a été abîmé ou modifié depuis sa création. Refaites-le sur la tablette.',
    newer: 'Il vient d’une version plus récente du site. Rechargez la page, puis réessayez.',
    tooLarge: 'Il dépasse 50 Mo, bien plus qu’un navigateur ne peut garder.',
    unreadable: 'Impossible d’ouvrir le fichier. Est-il toujours là ?',
  },
  arrival: {
    title: 'Des résultats sont arrivés',
    refused: 'Ce lien est illisible',
    unchanged: 'Rien n’a changé ici.',
    part: (number, of) => `Voici le morceau ${number} sur ${of}.`,
    gap: (sets) =>
      `Cette tablette a aussi ${countOf(sets, 'série plus ancienne qui manque', 'séries plus anciennes qui manquent')} ici. Sur la tablette, transmettez « Tout ».`,
    nothingNew: 'Il n’y a rien de nouveau.',
    thenBackUp:
      'Puis faire une sauvegarde, car ce navigateur peut effacer la classe au bout d’une semaine',
    makeRoom: 'Faites de la place en effaçant une ancienne classe, ou utilisez un autre appareil.',
    accept: 'Ajouter ces résultats',
    wrongApp:
      'Votre classe est dans une application de l’écran d’accueil ? Celle-ci garde ses propres résultats. Copiez ce lien, ouvrez l’application et collez-le sous « Ajouter des résultats ».',
    added: (sets) => `${countOf(sets, 'série ajoutée', 'séries ajoutées')}.`,
    moved: (sets) => `${countOf(sets, 'série déplacée', 'séries déplacées')}.`,
    upToDate: 'La classe est à jour.',
    backedUp: 'Une sauvegarde est dans vos téléchargements.',
  },
  parts: {
    all: (of) => `Les ${of} morceaux sont là.`,
    some: (have, missing, of) =>
      `Déjà là : ${parts(have)}, sur ${of}. Il manque : ${parts(missing)}.`,
    unfinished: 'Un envoi n’est pas terminé.',
    stopWaiting: 'Ne plus attendre',
  },
  place: {
    from: (name) => rich`Origine : ${name}.`,
    fromStranger: (name) => rich`Origine : ${name}, qui n’est pas une classe de cet appareil.`,
    fromNamesake: (name) =>
      rich`Origine : ${name}, qui a le code d’une classe de cet appareil, mais en est peut-être une autre.`,
    ask: 'Où faut-il les ranger ?',
    hint: 'Ne les réunissez que si ce sont les mêmes élèves. Les élèves sans prénom sont associés par numéro.',
    withClass: (className) => `Les ranger dans « ${className} »`,
    ownChild: 'Ce sont ceux de mon enfant',
    apart: 'Les garder à part',
    alreadyHere: (owners) =>
      `Déjà sur cet appareil : ${listOf(owners.map(({ sets, pupil, className }) => `${setCount(sets)} pour ${pupil}, dans « ${className} »`))}.`,
    whose: 'À qui sont-ils ?',
    askMove: 'Et ceux qui sont déjà ici ?',
    move: (pupil) => `Les déplacer vers ${pupil}`,
    leave: 'Les laisser où ils sont',
    clashes: (names) =>
      `Prénoms différents : ${listOf(names.map(({ here, theirs }) => `${here} ici s’appelle ${theirs} là-bas`))}.`,
    theirNames: 'Prendre les prénoms de l’autre appareil',
  },
  changes: {
    fresh: (sets, pupils, dates) =>
      `${dated(countOf(sets, 'nouvelle série', 'nouvelles séries'), dates)} : ${pupils}.`,
    late: (pupils) =>
      `Résultats gardés sans être comptés, après un départ de la classe : ${pupils}.`,
    moves: (sets, from, to) => `Déplace ${setCount(sets)} depuis ${from} vers ${to}.`,
    removes: (sets, pupils) =>
      `Supprime ${setCount(sets)}, comme sur l’autre appareil : ${pupils}.`,
    joins: (pupils) => `Arrivée : ${pupils}.`,
    comesBack: (pupils) => `Retour : ${pupils}.`,
    leaves: (pupils) => `Départ : ${pupils}.`,
    named: (pupils) => `Ajout du prénom : ${pupils}.`,
    renamed: (was, now) => `${was} devient ${now}.`,
    newClass: (pupils, names) =>
      `Une nouvelle classe ici, avec ${countOf(pupils, 'élève')} et ${countOf(names, 'prénom')}.`,
    title: (title) => `La classe s’appelle ${title}.`,
    marks: (facts) => `À revoir : ${records.sums(facts)}.`,
    remembered: (className) =>
      `Désormais, les résultats de « ${className} » iront dans cette classe.`,
    alreadyHere: (sets) => `Déjà ici : ${setCount(sets)}.`,
    removedHere: (sets) =>
      `${countOf(sets, 'série écartée, car supprimée', 'séries écartées, car supprimées')} ici.`,
    oldRegister:
      'Cet autre appareil a une ancienne liste : il lui faut de nouveau le code de « Préparer une tablette ».',
  },
  join: {
    field: 'Le code de « Préparer une tablette », sur l’appareil de l’enseignant',
    action: 'Rejoindre',
    mistyped:
      'Ce n’est pas un code de classe. Il faut le code entier, tel que l’affiche « Préparer une tablette ».',
    done: (code) => `Cet appareil fait maintenant partie de la classe ${code}.`,
  },
  tablets: {
    first: (className) =>
      `Ouvrez ceci une fois sur chaque tablette, pour les rattacher toutes à « ${className} ». Aucun prénom n’y figure.`,
    again:
      'Ouvrez ceci sur chaque tablette, pour lui signaler les arrivées et les départs. Aucun prénom n’y figure.',
    byHand: (code) =>
      rich`Ou ouvrez cette page sur la tablette, choisissez « Rejoindre une classe » et tapez ${code}.`,
    behind: 'Des élèves sont arrivés ou partis : chaque tablette a besoin de la nouvelle liste.',
    show: 'Voir son code',
    allHaveIt: 'Elles l’ont toutes',
  },
  pupils: {
    title: 'Élève par élève',
    known: (sums) => countOf(sums, 'acquise'),
    noPractice: 'Pas encore d’entraînement',
    shaky: (facts) => `${formFor(facts.length, 'Fragile')} : ${records.sums(facts)}`,
    leavers: (count) => `${formFor(count, 'A', 'Ont')} quitté la classe : ${count}`,
  },
};

export default words;
