import { formatShort, listOf, rich } from '@lib/language';
import { countOf, throwCount, timeCount } from '../grammar';
import addition from './addition';

const LEVEL_TITLES: Record<number, string> = {
  1: 'Compte les points',
  2: 'Surcomptage et doubles',
  3: 'Dix et au-delà',
};
const WITHIN_20 = 'Additions jusqu’à 20';

const words: Catalogues['print'] = {
  page: {
    print: 'Imprimer',
    printByMenu: 'Choisissez « Imprimer » dans le menu du navigateur.',
    allSheets: 'Toutes les fiches',
    runsOver:
      'Si l’aperçu montre deux pages, choisissez le format portrait ou une échelle de 90 %.',
  },
  sheet: {
    site: 'Round the Clock',
    name: 'Prénom',
    names: 'Prénoms',
    hit: 'Oui',
    miss: 'Non',
    need: (need, bold) => rich`Pour le ${bold(need)}`,
    rule: (goal) => `Un seul nombre par lancer, de 1 à ${goal}, dans l’ordre.`,
    dieOrTotal: 'Un dé ou le total compte.',
    dieOrTotalUpTo: (highest) => `Jusqu’à ${highest}, un dé ou le total. Ensuite, seul le total.`,
  },
  drawn: {
    blank: 'vide',
    ticked: 'cochée',
    clock: (goal) => `Une horloge de 1 à ${goal}`,
    pips: (pips) => countOf(pips, 'point'),
    withBlankDie: (face) => `${face} et un dé vide`,
    tenFrames: (dots) => `Deux boîtes de 10, avec ${countOf(dots, 'point')}`,
  },
  clocks: {
    title: (goal) => `Horloges jusqu’à ${goal}`,
    howTo: (goal, bold) =>
      rich`Pars du 1. Chacun son tour, lance les deux dés. Barre ou colorie chaque nombre réussi. ${bold(`Le premier à ${goal} gagne.`)}`,
  },
  scores: { title: 'Feuille de score', game: (number) => `Partie ${number}`, winner: 'Gagnant' },
  rules: {
    title: 'Comment jouer',
    aim: (bold) =>
      rich`Fais les nombres de 1 à 12, dans l’ordre, avant les autres. Il faut ${bold('deux dés')}, un crayon et une liste de 1 à 12 par joueur. L’idéal : de deux à quatre joueurs.`,
    steps: (bold) => [
      rich`Le plus grand total commence. Tous cherchent d’abord le 1.`,
      rich`À ton tour, lance les deux dés une fois. Puis passe-les.`,
      rich`${bold('De 1 à 6,')} ton nombre peut être sur un dé, ou être le total.`,
      rich`${bold('De 7 à 12,')} ton nombre doit être le total.`,
      rich`Réussi ? Barre ton nombre, et cherche le suivant.`,
      rich`Raté ? Tu ne perds rien. Réessaie au prochain tour.`,
      rich`${bold('Le premier qui barre le 12 gagne.')}`,
    ],
    settling: 'En cas de désaccord',
    rulings: (meanWait, bold) => [
      rich`${bold('Un seul nombre par lancer,')} même si l’autre dé montre le suivant.`,
      rich`${bold('Pas de réserve.')} On ne garde pas un nombre pour plus tard.`,
      rich`${bold('Dé tombé ou de travers ?')} Relance les deux dés.`,
      rich`${bold('Le 12 n’a rien à rattraper.')} Il faut ${throwCount(meanWait)} en moyenne, même après une longue attente.`,
    ],
    otherWays: 'Pour jouer autrement',
    stopSooner: (minutesTo, bold) =>
      rich`${bold('Plus court.')} À deux, il faut environ ${countOf(minutesTo[12], 'minute')} pour aller à 12, ${countOf(minutesTo[9], 'minute')} pour 9 et ${countOf(minutesTo[6], 'minute')} pour 6.`,
    tenTurns: (bold) => rich`${bold('Dix tours chacun.')} Qui barre le plus de nombres gagne.`,
    doubleStep: (need, dice, gained, bold) =>
      rich`${bold('Le coup double.')} Si tous sont d’accord, chaque dé compte. Si tu cherches le ${need}, ${dice} barre alors ${listOf(gained)}.`,
  },
  centennial: {
    title: 'Centennial',
    foot: (goal) => `Trois dés, et un pion chacun. De 1 à ${goal}, puis retour à 1, dans l’ordre.`,
    track: (goal) => `Une piste de 1 à ${goal}, avec retour à 1`,
    throwAll: (bold) =>
      rich`${bold('Lance les trois dés.')} Fais ton nombre avec un dé, ou le total de deux ou de trois.`,
    keepGoing: (bold) =>
      rich`${bold('Continue.')} Reprends les mêmes dés pour le suivant. Pose ton pion sur le dernier nombre réussi.`,
    makes: (dice) => rich`${dice} donne`,
    keepWatch: (bold) =>
      rich`${bold('Ouvre l’œil.')} Si un joueur oublie son nombre et que tu le cherches aussi, réclame-le.`,
    start: 'Départ',
    finish: 'Arrivée',
  },
  grid: {
    title: (throws) => `Les ${throws} lancers`,
    filledIn: 'Grille remplie',
    howTo: 'Le dé foncé donne la ligne, et le dé clair, la colonne.',
    writeTotals: 'Écris chaque total.',
    filled: (throws) => `Les ${throws} lancers, six sur six, avec leurs totaux`,
    blank: (throws) => `Les ${throws} lancers, six sur six, à remplir`,
    total: 'Total',
    squares: 'Combien de cases ?',
    ringOnes: 'Entoure les cases où un dé montre 1. Combien y en a-t-il ?',
    countHits: (need) =>
      `Tu cherches le ${need}. Combien de cases le donnent, par un dé ou le total ?`,
    outOf: (box, throws) => rich`${box} sur ${throws}`,
  },
  sentences: {
    title: 'Nos égalités',
    howTo: (dice) =>
      rich`Écris le nombre cherché. Lance, et écris l’égalité. Réussi ? Coche oui ou non. Exemple : ${dice}.`,
    iNeed: 'Cherché',
    myThrow: 'Mon lancer',
    afterAHit: 'Réussi ? Barre ce nombre sous ton prénom. Qui ira le plus loin ?',
  },
  tally: {
    title: 'Relevé et attentes',
    tally: (throws) => `Relève ${throwCount(throws)}`,
    keepCount: 'Barre un petit rond à chaque lancer, pour les compter.',
    circles: (count) => countOf(count, 'rond'),
    totalsHeadings: ['Total', 'Bâtons', 'Nous', 'La classe'],
    ourCommonest: 'Notre total le plus fréquent',
    classCommonest: 'Celui de la classe',
    wait: 'Attends le 12',
    howToWait: (dice) =>
      rich`Compte les lancers jusqu’à ${dice}, celui-là compris. Puis recommence.`,
    waitsHeadings: ['N°', 'Un bâton par lancer', 'Lancers'],
    isItDue: (misses, box) =>
      rich`Après ${countOf(misses, 'raté')}, le 12 est ${box()} plus probable ${box()} moins probable ${box()} aussi probable.`,
  },
  probability: {
    title: 'Un retard à rattraper ?',
    answers: 'Corrigé',
    count: {
      title: '1. Compte les lancers',
      hint: 'Écris chaque total, puis remplis le tableau.',
      headings: (throws) => ['Événement', 'Probabilité', `Attendu sur ${throws}`],
    },
    experiment: {
      title: '2. Expérience et théorie',
      hint: (throws, sevens) =>
        `En ${throwCount(throws)}, une classe fait ${timeCount(sevens)} le 7.`,
      ask: (box) =>
        rich`La fréquence du 7 est ${box}. Les dés sont-ils forcément truqués ? Explique.`,
      answer: (expected, chance) =>
        `Non. On en attendait ${expected}, et le hasard fait souvent un tel écart. Avec plus de lancers, la fréquence devrait se rapprocher de ${formatShort(chance, 3)}.`,
    },
    fairness: {
      title: '3. Équilibré ou truqué ?',
      hint: 'Deux dés ont chacun fait 6 une fois sur quatre.',
      ask: (weaker, stronger) =>
        rich`Quel indice est le plus fort, et pourquoi ? ${weaker} 3 sur 12, ou ${stronger} 150 sur 600`,
      answer:
        'Un dé équilibré fait souvent un 6 de trop en 12 lancers, presque jamais 50 de trop en 600.',
    },
    waiting: {
      title: '4. En attendant le 12',
      hint: (waits) => `Quatre binômes attendent ${listOf(waits)} lancers.`,
      ask: (mean, median, longRun) =>
        rich`Leur moyenne est ${mean} et leur médiane ${median}. À la longue, la moyenne est ${longRun}.`,
    },
    due: {
      title: '5. Doit-il se rattraper ?',
      hint: (need) => `Un joueur cherche le ${need}, et a raté huit fois.`,
      ask: (need, box, throws) =>
        rich`Le ${need} a maintenant ${box} chances sur ${throws}. Liste les lancers. Les ratés comptent-ils ?`,
      answer: 'Non. Les dés n’ont pas de mémoire : la probabilité ne change pas.',
    },
  },
  worksheet: {
    levelTitle: (level) => LEVEL_TITLES[level]!,
    levelAnswers: (level) => `Corrigé : ${LEVEL_TITLES[level]!.toLowerCase()}`,
    factsTitle: WITHIN_20,
    factsAnswers: `Corrigé : ${WITHIN_20.toLowerCase()}`,
    factsFoot: 'Tu bloques ? Fais l’addition avec des jetons de deux couleurs.',
    ofLevel: (level, sheet) => `Niveau ${level}, fiche ${sheet}`,
    ofFamily: (family, sheet) => `${addition.families[family]}, fiche ${sheet}`,
    ofList: (sheet) => `Additions à travailler, fiche ${sheet}`,
    tasks: {
      howMany: { title: 'Combien ?', hint: 'Peux-tu le dire sans compter ?' },
      countAll: { title: 'Combien en tout ?', hint: 'Compte tous les points.' },
      countOn: { title: 'Surcompte', hint: 'Pars du plus grand nombre. Avance sur la piste.' },
      doubles: {
        title: 'Doubles et presque-doubles',
        hint: 'Chaque double aide pour le calcul du dessous.',
      },
      makeTen: { title: 'Fais 10', hint: 'Dessine les points. Remplis d’abord la boîte du haut.' },
      missing: { title: 'Le dé manquant', hint: 'Dessine ses points, et écris le nombre.' },
      hitOrMiss: {
        title: 'Est-ce réussi ?',
        hint: 'Regarde chaque dé, puis le total. Coche une case.',
      },
    },
    allWays: (total) => ({
      title: `Trouve tous les lancers dont le total est ${total}`,
      hint: 'Il peut rester des cases vides.',
    }),
    pictured: 'Aide-toi du dessin',
    plain: 'Maintenant, de tête',
    missing: 'Que manque-t-il ?',
    sameInBoth: 'Le même nombre va dans les deux cases.',
    pencil: {
      partners: 'Remplis les cases vides.',
      bridging: 'Déplace des jetons pour faire 10.',
      line: 'Pars du plus grand nombre, et dessine les bonds.',
      rows: 'Entoure le double.',
      frames: 'Cherche les 5 et les 10.',
    },
  },
  topics: {
    names: {
      sums: 'Additions',
      stories: 'Petits problèmes',
      families: 'Familles de calculs',
      three: 'Trois dés',
    },
    answers: {
      stories: 'Petits problèmes : corrigé',
      families: 'Familles de calculs : corrigé',
      three: 'Trois dés : corrigé',
    },
    edition: (sheet) => `Fiche ${sheet}`,
    howTo: {
      stories: 'Écoute chaque histoire. Puis écris son égalité.',
      families: 'Trouve le nombre manquant. Puis écris les égalités du schéma.',
    },
    foot: {
      stories: 'Joue d’abord chaque histoire avec des jetons.',
      families:
        'Les égalités de même sorte vont dans n’importe quel ordre. Un double n’en a que deux.',
      three: 'Additionne dans l’ordre que tu veux. Le total ne change pas.',
    },
  },
  threeDice: {
    ten: { title: 'Trouve 10', hint: 'Entoure deux dés qui font 10. Ajoute le dernier.' },
    double: {
      title: 'Trouve un double',
      hint: 'Entoure un double, écris son total. Ajoute le dernier dé.',
    },
    plain: { title: 'Choisis ta paire', hint: 'Quels dés additionner d’abord ?' },
    accepts: (highest) => `des lancers de trois nombres de 0 à ${highest}, comme 634,255`,
  },
  worksheetMaker: {
    kind: 'Type de fiche',
    anyWithinTen: 'Au hasard jusqu’à 10',
    numbers: 'Nombres',
    level: 'Niveau',
    sheetNumber: 'Numéro de fiche',
    sums: 'Ou des additions jusqu’à 20',
    noSums: 'Choisir une famille…',
    tooMany: (room, sums) =>
      `Une fiche contient ${room} de ces ${sums} additions. Une nouvelle fiche refait le tirage.`,
    newSheet: 'Nouvelle fiche',
    worksheet: 'Fiche',
    answers: 'Corrigé',
  },
  familyMaker: {
    language: 'Langue',
    unchecked:
      'Sauf l’anglais, toutes sont traduites par un modèle d’IA, sans relecture par un locuteur natif.',
    sums: 'Les additions de la semaine',
    noSums: 'Des lignes pour écrire',
    tooMany: (room) => `La fiche ne peut contenir que les ${room} premières.`,
    withCode:
      'Le code QR ouvre ce site dans la langue de la fiche. Si vous choisissez des additions, il ouvre un entraînement sur celles-là.',
    withoutCode:
      'L’adresse et le code QR sont omis, car cette copie du site ne s’ouvre pas depuis la maison.',
  },
  sumsField: {
    ownList: 'Ma propre liste…',
    list: 'Votre liste d’additions',
    badList:
      'Tapez des additions de deux nombres de 0 à 10, séparées par des virgules : 8 + 5, 7 + 6. En attendant, la fiche garde votre dernière liste.',
  },
};

export default words;
