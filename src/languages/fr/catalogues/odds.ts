import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { countOf, formFor, throwCount, throwsShow } from '../grammar';

const words: Catalogues['odds'] = {
  yourGuess: 'Ton pari',
  justShow: 'Montre-moi',
  showAnswer: 'Voir la réponse',
  startAgain: 'Recommencer',
  newDice: 'Réessayer',
  right: (guess) => `Tu as dit « ${guess} », et tu avais raison.`,
  wrong: (guess, answer) => `Tu as dit « ${guess} », mais c’est « ${answer} ».`,
  explorer: 'L’explorateur',
  scrollOn: 'Devine, ou descends pour voir la réponse.',
  rightOption: (option) => `${option} : la bonne réponse`,
  throwMore: (throws) => (throws === 1 ? 'Lancer les dés' : `Lancer encore ${throws} fois`),
  allThrows: (throws) => `Les ${throws} lancers`,
  count: (ways, throws) => `${ways} sur ${throws}`,
  picture: (title, line) => (/[?!]$/.test(title) ? `${title} ${line}` : `${title}. ${line}`),
  recap: {
    said: (guess) => `Tu as dit : ${guess}`,
    none: 'Pas de pari',
    score: (right, guesses) =>
      guesses === 0
        ? 'Tu n’as pas encore fait de pari. Chaque question ramène à son explication.'
        : `Tu as fait ${countOf(guesses, 'pari')}, dont ${countOf(right, 'gagnant')}.`,
    truth: (answer) => `Réponse : ${answer}`,
  },
  squares: {
    headline: 'Où vont tomber les dés ?',
    filled: (squares) => countOf(squares, 'case remplie', 'cases remplies'),
    start: 'Le dé bleu donne la ligne, et le dé orange, la colonne.',
    one: (blue, amber) => `${blue} bleu et ${amber} orange : ligne ${blue}, colonne ${amber}.`,
    some: (throws) => `Voilà ${throwCount(throws)}, et chacun a trouvé sa case.`,
    fill: 'Remplir les cases',
    full: (throws, squares) =>
      `Tout est rempli, après ${throwCount(throws)}. Il y a ${countOf(squares, 'case')}, et pas une de plus.`,
  },
  white: {
    ask: 'Avec deux dés blancs, qu’est-ce qui sort le plus ?',
    options: ['Double 1', 'C’est pareil', 'Un 1 et un 2'],
    twoToOne: 'Deux cases contre une',
    lines: [
      'La plupart des dés ne sont ni bleus ni orange. Est-ce que ça change quelque chose ?',
      'La peinture ne change pas la façon dont un dé tombe. Toutes les cases sont encore là.',
      'Un 1 et un 2 ont deux cases, même si on les confond sur la table. Le double 1 n’en a qu’une.',
      'C’étaient bien deux lancers. Un 1 et un 2 sortent deux fois plus souvent que le double 1.',
    ],
    presses: ['Peindre en blanc', 'Trouver les cases', 'Laver la peinture'],
  },
  ones: {
    ask: 'Sur les 36 lancers, combien montrent un 1 ?',
    titles: ['6 en ligne', '6 en ligne, 6 en colonne'],
    lines: [
      'Peu importe sur quel dé.',
      'Six lancers ont un 1 bleu.',
      'Six ont un 1 orange. Mais regarde le coin : il est dans les deux.',
    ],
    counted: (ways) => `Le double 1 est un seul lancer. Compte-le une fois : il y en a ${ways}.`,
    presses: ['Allumer la ligne', 'Allumer la colonne', 'Les compter'],
  },
  cliff: {
    ask: (one, two, three) =>
      `Il y a ${one} façons de faire 1, ${two} de faire 2, ${three} de faire 3. Et pour 7 ?`,
    title: (need, ways, throws) => `Pour le ${need} : ${ways} sur ${throws}`,
    slider: 'Le nombre cherché',
    sliderAt: (need, ways) => `${need} : ${countOf(ways, 'façon')}`,
    dieOnly: (need, ways) =>
      `${throwsShow(ways)} un ${need}. Fais glisser le curseur pour voir les autres nombres.`,
    both: (need, shown, totals) =>
      `${throwsShow(shown)} un ${need}, et ${countOf(totals, 'autre a', 'autres ont')} ce total.`,
    edge: (need, ways) =>
      `La falaise ! Aucun dé n’a de ${need} : adieu, ligne et colonne. Il ne reste que ${throwCount(ways)}.`,
    totalOnly: (need, ways) =>
      `Pour le ${need}, seul le total compte : il n’y a que ${throwCount(ways)} pour le faire.`,
    next: 'Nombre suivant',
  },
  pyramid: {
    ask: 'Quel total sort le plus souvent ?',
    options: ['6', '7', 'Tous pareil'],
    titles: ['Le total de chaque lancer', 'Empilés par total', 'L’horloge, de 7 à 12'],
    start: 'Oublie un instant chaque dé, et additionne.',
    stacked: (ways) =>
      `Les mêmes lancers forment une pyramide. Le 7 est au sommet : il en a ${ways}.`,
    farSide: 'De 7 à 12, tu descends l’autre pente, et tu perds un lancer à chaque marche.',
    presses: ['Les faire tomber', 'Allumer de 7 à 12'],
  },
  wait: {
    ask: (throws) =>
      `Un lancer sur ${throws} fait 12. En combien de lancers un joueur sur deux y arrive-t-il ?`,
    thrown: throwCount,
    start: 'Il te faut un double six. Combien de temps vas-tu attendre ?',
    missed: (throws) => `Déjà ${countOf(throws, 'raté')}. Continue.`,
    made: (throws) => `Double six ! Il t’a fallu ${throwCount(throws)}. As-tu eu de la chance ?`,
    others: '100 autres joueurs',
    everyone: (others) => `Toi et ${countOf(others, 'autre')}`,
    among: (own, slower, others) =>
      `Chaque barre est une attente. La tienne a duré ${throwCount(own)}, et ${countOf(slower, 'joueur')} sur ${others} ${formFor(slower, 'a', 'ont')} attendu davantage.`,
    median: (here, exact) =>
      `L’attente du milieu, c’est la médiane : ${here} ici, et ${exact} à la longue.`,
    mean: (here, exact, median) =>
      `À la longue, la moitié finit en ${median} lancers ou moins, mais les longues attentes portent la moyenne à ${exact}. Ici : ${formatShort(here)}.`,
    presses: ['Trouver le milieu', 'Trouver la moyenne'],
    you: (throws) => `Toi : ${throws}`,
    medianAt: (throws) => `Médiane : ${throws}`,
    meanAt: (throws) => `Moyenne : ${formatShort(throws)}`,
    longest: (throws) => `Maximum : ${throws}`,
    quickest: 'rapides',
    slowest: 'lents',
  },
  due: {
    ask: (misses) => `Après ${countOf(misses, 'raté')} de suite, le 12 est…`,
    options: ['Plus probable', 'Aussi probable', 'Moins probable'],
    title: (players) => `Deux foules de ${countOf(players, 'joueur')}`,
    start:
      'Fais ton pari. Puis, dans les deux foules, chacun lance une fois. Chaque 12 est un point.',
    fresh: (hits, players) =>
      `${hits} des ${formatNumber(players)} nouveaux joueurs ${formFor(hits, 'a', 'ont')} fait 12. Les malchanceux feront-ils mieux ?`,
    unlucky: (fresh, unlucky) =>
      `${fresh} contre ${unlucky}. Dans de si petites foules, le hasard suffit souvent à faire un écart de dix ou vingt.`,
    settled: (fresh, unlucky, exact) =>
      `${formatPercent(fresh)} contre ${formatPercent(unlucky)}. La probabilité est de ${formatPercent(exact)} pour tous : l’écart vient du hasard. Le 12 n’a rien à rattraper.`,
    presses: ['Aux nouveaux', 'Aux malchanceux', 'Dix fois plus'],
    freshCrowd: 'Premier lancer',
    unluckyCrowd: (misses) => `Après ${countOf(misses, 'raté')}`,
    twelves: (hits) => `${formatNumber(hits)} fois le 12`,
  },
  game: {
    ask: 'Qu’est-ce qui prend le plus de lancers : aller de 1 à 6, ou le 12 seul ?',
    options: ['De 1 à 6', 'C’est pareil', 'Le 12'],
    title: 'Attente moyenne par nombre',
    whole: (throws) => `Une partie : ${throwCount(throws)}`,
    start: 'Une partie, c’est douze attentes, l’une après l’autre.',
    quick: 'Les six premières sont courtes : deux ou trois lancers chacune.',
    slow: 'Après la falaise, moins il y a de façons, plus on attend.',
    joined: (firstHalf, last) =>
      `En moyenne, aller de 1 à 6 prend ${throwCount(firstHalf)}. Le 12 seul en prend ${last}.`,
    presses: ['Attendre de 1 à 6', 'Attendre de 7 à 12', 'Mettre bout à bout'],
  },
  lead: {
    ask: (you, rival) =>
      `Tu cherches le ${you}, et ton rival, le ${rival}. Combien de fois gagnes-tu, environ ?`,
    inTen: (games) => `${games} sur 10`,
    title: 'Tes chances de gagner',
    start: 'C’est à ton rival de lancer. Devine, puis déplace un joueur.',
    standing: (you, rival, chance) =>
      `Tu cherches le ${you}. Ton rival cherche le ${rival}, et c’est son tour. Tu gagnes ${formatPercent(chance)} de ces parties.`,
    show: 'Voir tes chances',
    move: 'Déplacer les joueurs',
    names: ['Toi', 'Rival'],
    sliders: ['Tu cherches', 'Ton rival cherche'],
  },
};

export default words;
