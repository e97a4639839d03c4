import { formatShort, listOf } from '@lib/language';
import { capitalise, countOf, oClock, theNumbers, throwCount } from '../grammar';

type Game = Catalogues['game'];
type Player = Parameters<Game['status']['turn']>[0];
type Tally = Parameters<Game['records']['onDevice']>[0];
type Score = Parameters<Game['ending']['timeUp']>[0];

/** "Léa cherche" or "Tu cherches". The ending holds for every verb in -er. */
const does = ({ name, you }: Player, verb: string): string =>
  you ? `Tu ${verb}s` : `${name} ${verb}`;
const has = ({ name, you }: Player): string => (you ? 'Tu as' : `${name} a`);
const to = ({ name, you }: Player, said: string): string =>
  you ? capitalise(said) : `${name}, ${said}`;
const upTo = ({ name, you }: Player, act: string): string => `À ${you ? 'toi' : name} de ${act}`;
const all = (players: readonly Player[]): string =>
  listOf(players.map(({ name, you }, index) => (you && index > 0 ? 'toi' : name)));
const allDo = (players: readonly Player[], withYou: string, withoutYou: string): string =>
  players.some(({ you }) => you)
    ? `${all(players)}, vous ${withYou}`
    : `${all(players)} ${withoutYou}`;
const tallied = ({ won, lost, shared }: Tally): string =>
  `${countOf(won, 'victoire')}, ${countOf(lost, 'défaite')}${shared ? `, ${countOf(shared, 'égalité')}` : ''}`;
const scored = ({ throws, numbers }: Score): string =>
  `${numbers === undefined ? '' : `${countOf(numbers, 'nombre')} en `}${throwCount(throws)}`;
const crossed = (numbers: number): string => countOf(numbers, 'nombre barré', 'nombres barrés');
const moved = (hours: number): string => countOf(hours, 'heure parcourue', 'heures parcourues');

const words: Catalogues['game'] = {
  names: {
    you: 'Toi',
    computer: 'Ordi',
    nthPerson: (nth) => `Joueur ${nth}`,
    nthComputer: (nth) => `Ordi ${nth}`,
    namedComputer: (name) => `${name} (ordinateur)`,
    computerTag: 'ordinateur',
  },
  status: {
    turn: (player) => upTo(player, 'jouer'),
    opening: (player) => `Qui commence ? ${upTo(player, 'lancer')}`,
    claim: (player) => upTo(player, 'réclamer'),
    over: 'Partie terminée',
    throwOfThree: (nth) => `Lancer ${nth} sur 3`,
    round: (nth, rounds) => `Manche ${nth} sur ${rounds}`,
    throws: throwCount,
    needs: (player, need) => `${does(player, 'cherche')} le ${need}`,
  },
  start: {
    highest: 'Chacun lance une fois. Le plus grand total commence.',
    runs: 'Fais 1, puis 2, puis 3, aussi loin que le lancer le permet. Prends un dé, ou additionne.',
    firstHit: (dice) => `Un 1 sur ${dice === 1 ? 'le dé' : 'un des dés'}, et c’est réussi.`,
  },
  events: {
    threw: (player, dice) => `${has(player)} fait ${listOf(dice)}.`,
    misses: (player) => `${does(player, 'rate')}.`,
    passes: (player) => `${does(player, 'passe')}.`,
    movesTo: (player, hour) => `${does(player, 'avance')} à ${oClock(hour)}.`,
    crossesOff: (player, numbers) => `${does(player, 'barre')} ${theNumbers(numbers)}.`,
    crossesOffRun: (player, first, last) => `${does(player, 'barre')} de ${first} à ${last}.`,
    crossesOffAndBack: (player, first, top, last) =>
      `${does(player, 'barre')} de ${first} à ${top}, puis jusqu’à ${last} au retour.`,
    overlooked: (number, making) => `Les dés faisaient ${number} : ${making}.`,
    overlookedToo: (number, making) => `Les dés faisaient aussi ${number} : ${making}.`,
    claims: (player, number, making) =>
      `${does(player, 'réclame')} le ${number} oublié : ${making}.`,
    makes: (player, total) => `${has(player)} un total de ${total}.`,
    starts: (player) => `${does(player, 'commence')}, avec le plus grand total.`,
    tie: (players) => `Égalité : ${allDo(players, 'relancez', 'relancent')}.`,
    doubleStepOn: 'Changement de règle : le coup double est permis dès le prochain lancer.',
    doubleStepOff: 'Changement de règle : un seul nombre par lancer, dès le prochain.',
    stopped: 'La partie a été arrêtée avant la fin.',
  },
  lastPlay: {
    total: (total) => `Total ${total}`,
    claimed: (number) => `${number} réclamé`,
    movedTo: (hour) => `Avance à ${hour}`,
    run: (length) => `Suite de ${length}`,
  },
  waiting: {
    tries: (tries, need) => `${throwCount(tries)} pour le ${need}`,
    close: (total) => `${total} : presque !`,
    rare: (need, throws) => `Environ 1 lancer sur ${throws} seulement fait ${need}.`,
    atLast: (tries) => `Enfin, après ${throwCount(tries)} !`,
  },
  controls: {
    details: 'Chances et historique',
    stepNote: 'Désactivé : si les dés montrent ton nombre et le suivant, tu barres les deux.',
    roll: (dice) => `Lancer ${dice === 1 ? 'le dé' : 'les dés'}`,
    hurry: 'Lancer jusqu’à réussir',
    stop: 'Arrêter',
    offer: 'Tu as une partie à finir.',
    resume: 'Reprendre',
    startAgain: 'Recommencer',
    playAgain: 'Rejouer',
    newGame: 'Nouvelle partie',
    undo: 'Annuler',
    sound: 'Son',
    review: 'Voir les graphiques',
    screenThrows: ({ name, you }) => `L’écran lance pour ${you ? 'toi' : name}`,
    throwing: (player) => does(player, 'lance'),
    lookFor: (player, need) => to(player, `cherche le ${need}`),
    tapIn: (player) => to(player, 'lance tes dés et indique-les'),
  },
  young: {
    page: {
      title: 'Jouer avec les petits',
      description:
        'Une course de dés jusqu’à 6 pour un jeune enfant et un adulte, sur un seul téléphone. De gros dés, un animal chacun, et rien à lire.',
    },
    name: 'Le jeu',
    invitation: 'De gros dés, un animal chacun, et une course jusqu’à 6.',
    animals: {
      fox: 'Renard',
      owl: 'Hibou',
      frog: 'Grenouille',
      cat: 'Chat',
      rabbit: 'Lapin',
      bear: 'Ours',
      pig: 'Cochon',
      panda: 'Panda',
    },
    whoPlays: (goal) => `Qui fait la course jusqu’à ${goal} ?`,
    changeAnimal: (nth) => `Un autre animal pour le joueur ${nth}`,
    tapDice: 'Touche les dés pour commencer',
    leave: 'Quitter le jeu',
    choices: 'Pour les adultes',
    moreChoices: 'Plus de joueurs et d’options',
    people: 'Nombre de joueurs',
    computer: 'L’ordinateur joue aussi',
    goal: 'Course jusqu’à',
    realDice: 'Nous avons de vrais dés',
    whoReads: ({ name, you }) => `${you ? 'Tu lis' : `${name} lit`} les dés`,
    readings: { site: 'Non', taps: 'Touche celui qui compte', total: 'Donne le total' },
    found: (number) => `Un ${number} !`,
    added: (first, second, total) => `${first} et ${second}, ça fait ${total} !`,
    miss: 'Pas cette fois',
    find: (need) => `Peux-tu toucher un ${need} ?`,
    notThere: 'Il n’y en a pas',
    wins: (player) => `${has(player)} fini la course !`,
    gotTo: (player, number) => `${has(player)} atteint le ${number}`,
    stillLooking: ({ name, you }) => `${you ? 'Tu cherchais' : `${name} cherchait`} encore le 1`,
    again: 'Encore',
    longer: (goal) => `Course jusqu’à ${goal}`,
  },
  stage: { check: 'Vérifier', tapIn: 'Indiquer les dés' },
  questions: {
    total: (player) => to(player, 'combien en tout ?'),
    verdict: (need) => `Tu cherches le ${need}. Réussi ou raté ?`,
    make: (player, need) => to(player, `comment faire ${need} avec ces dés ?`),
    claim: (player, need) =>
      to(player, `tu cherches aussi le ${need}. Ces dés peuvent-ils le faire ?`),
    offerClaim: (player, need, making) =>
      to(player, `le ${need} a été oublié : ${making}. Tu le réclames ?`),
  },
  answers: {
    hit: 'Réussi',
    miss: 'Raté',
    die: (die, face) => `${die} : ${face}`,
    makes: (need) => `Ça fait ${need}`,
    pass: 'Passer',
    claim: (need) => `Réclamer le ${need}`,
    noClaim: 'Ne rien réclamer',
    letGo: 'Laisser passer',
  },
  hints: {
    addingZero: 'Ajouter 0 ne change rien. Que montre l’autre dé ?',
    countTogether: (from, rest) => `Comptons ensemble. Dis ${from}, puis ${rest.join(', ')}.`,
    oneDie: 'Ça, c’est un seul dé.',
    close: 'Presque !',
    again: 'Essaie encore.',
    countOn: (from, more) => `Pars de ${from}, et avance de ${more}.`,
    totalCounts: (total) => `Le total compte aussi. C’est ${total}. Quel nombre cherches-tu ?`,
    lookAtDice: (need) => `Regarde d’abord chaque dé. Vois-tu un ${need} ?`,
    lookAtAll: (total, need) =>
      `Regarde d’abord chaque dé, puis le total, ${total}. Y a-t-il un ${need} ?`,
    onlyTotal: (total, need) =>
      `Maintenant, seul le total compte. ${total}, est-ce pareil que ${need} ?`,
    pickFirst: (need) => `Touche d’abord le dé, ou les dés, qui font ${need}.`,
    wrongDie: (face, need) => `Ce dé montre ${face}, pas ${need}. Essaie autrement.`,
    wrongSum: (making, need) => `${making}, pas ${need}. Essaie autrement.`,
    lookAgain: (need) => `Regarde encore. Ces dés peuvent faire ${need}.`,
  },
  ending: {
    wins: (player) => `${does(player, 'gagne')} !`,
    share: (players) => `${allDo(players, 'gagnez', 'gagnent')} ensemble !`,
    firstToCrossOff: (goal) => `Le ${goal} barré avant tout le monde.`,
    firstToReach: (hour) => `À ${oClock(hour)} avant tout le monde.`,
    firstBack: (goal) => `Jusqu’à ${goal} et retour à 1 avant tout le monde.`,
    numbersInRounds: (numbers, rounds) => `${crossed(numbers)} en ${countOf(rounds, 'manche')}.`,
    hoursInRounds: (hours, rounds) => `${moved(hours)} en ${countOf(rounds, 'manche')}.`,
    numbersAtStop: (numbers) => `${crossed(numbers)} à l’arrêt de la partie.`,
    hoursAtStop: (hours) => `${moved(hours)} à l’arrêt de la partie.`,
    stillNeeded: ({ name, you }, need, way) =>
      `${you ? 'Tu cherchais' : `${name} cherchait`} encore le ${need}${way ? { up: ', à l’aller', back: ', au retour' }[way] : ''}.`,
    finished: (throws) => `Terminé en ${throwCount(throws)} !`,
    timeUp: (score) => `C’est fini : ${scored(score)}`,
    slowerGames: (percent, goal, stepRule) =>
      `${capitalise(percent)} des parties jusqu’à ${goal} durent plus longtemps (${stepRule}).`,
    slowerOtherGames: (percent) => `Avec ces règles, ${percent} des parties durent plus longtemps.`,
    allLuck: 'Ce n’est que du hasard. La prochaine partie sera peut-être pour toi.',
    newBest: 'C’est un nouveau record personnel.',
  },
  records: {
    onDevice: (tally) => `${tallied(tally)} sur cet appareil.`,
    underTheseRules: (tally) => `${tallied(tally)} avec ces règles.`,
    noneUnderTheseRules: 'Pas encore de partie avec ces règles.',
    underOtherRules: (tally) => `Avec d’autres règles : ${tallied(tally)}.`,
    noBest: 'Pas encore de record avec ces règles.',
    best: (score, dice) =>
      `Record personnel${{ random: '', chosen: ' avec des dés choisis', real: ' avec de vrais dés' }[dice]} : ${scored(score)}.`,
    stands:
      'Cette partie a été comptée la première fois qu’elle s’est terminée, et ce résultat est maintenu.',
    hindsight: 'Un coup a été annulé autour d’un changement de règle : cette partie ne compte pas.',
    uncounted: {
      chosen: 'Les parties avec des dés choisis ne comptent pas.',
      real: 'Les parties avec de vrais dés ne comptent pas.',
    },
    reset: 'Effacer le palmarès',
    restore: 'Rétablir le palmarès',
    askReset: 'Effacer le palmarès ?',
    confirmReset: 'L’effacer',
    othersStay: 'Les palmarès des autres règles seront gardés.',
  },
  saves: {
    title: 'Parties en cours',
    withRealDice: (rules) => `${rules}, vrais dés`,
    players: all,
    trial: 'Cette partie sert à essayer, et n’est pas enregistrée.',
    playInFull: 'Faire une vraie partie ainsi',
  },
  log: {
    title: 'Historique',
    order: 'Du plus récent au plus ancien.',
    empty: 'Il ne s’est encore rien passé.',
    showLast: (events) => `Ne voir que les ${events} derniers`,
    showAll: (events) => `Tout voir (${countOf(events, 'événement')})`,
  },
  odds: {
    perThrow: 'Probabilité par lancer',
    number: 'Nombre',
    ways: 'Façons',
    chance: 'Probabilité',
    title: 'Chances en direct',
    notYet: 'Les chances s’affichent dès qu’on sait qui commence.',
    exact: 'La probabilité exacte de gagner à partir d’ici.',
    sharedWin: 'Une victoire partagée est divisée à parts égales.',
    assumption: 'Le calcul suppose que personne n’oublie un nombre.',
    over: 'La partie est terminée.',
    throwsLeft: (mean) => `Il faut encore ${throwCount(mean)} en moyenne pour finir.`,
    outOfReach: (rounds) =>
      `Plus que ${countOf(rounds, 'manche')} : trop peu pour finir l’horloge. Va le plus loin possible.`,
    finishing: (rounds, percent) =>
      `Encore ${countOf(rounds, 'manche')} : la probabilité de finir est de ${percent}.`,
  },
  review: {
    title: 'Le film de la partie',
    whoseDice: 'Les dés de qui ?',
    race: 'La course',
    scores: (throws, scores) =>
      `Après ${throwCount(throws)} en tout : ${scores.map(({ player, made }) => `${player.you ? 'tu avais' : `${player.name} avait`} ${countOf(made, 'nombre')}`).join(' ; ')}.`,
    waits: ({ name, you }) =>
      you ? 'Ton attente pour chaque nombre' : `${name} : attente pour chaque nombre`,
    longest: (throws, need, mean) =>
      `La plus longue : ${throwCount(throws)} pour le ${need}, dont la moyenne est de ${formatShort(mean)}.`,
    cutShort: (need) => `L’attente du ${need} a été interrompue.`,
    noThrows: 'La partie s’est terminée avant le premier lancer.',
    totals: ({ name, you }) => (you ? 'Tes totaux' : `${name} : totaux`),
    axes: {
      throws: 'Lancers',
      hours: 'Heures parcourues',
      made: 'Nombres barrés',
      need: 'Nombre cherché',
    },
    series: { thisGame: 'Cette partie', mean: 'Moyenne', thrown: 'Obtenu' },
    cheats: 'L’ordinateur triche-t-il ?',
    fair: 'Non. Les dés de l’écran sont tirés avant le début de la partie, sans savoir qui joue ni quel nombre est cherché. Compare ses totaux aux tiens : une partie est un petit échantillon, alors les deux seront irréguliers.',
  },
  settings: {
    title: 'Joueurs et règles',
    readyMade: 'Parties toutes prêtes',
    presets: {
      standard: 'Classique',
      doubleStep: 'Coup double',
      quick: 'Rapide jusqu’à 6',
      young: 'Horloge jusqu’à 6',
      centennial: 'Centennial',
      solo: 'Solo',
    },
    more: 'Plus d’options',
    youngGame: 'Pour les petits, essayez le jeu aux gros dés.',
    pace: 'Rythme',
    paces: { slow: 'Lent', steady: 'Moyen', quick: 'Rapide' },
    length: (throws) => `Environ ${throwCount(throws)}`,
    time: (duration, seconds) => `${duration}, à ${countOf(seconds, 'seconde')} par lancer`,
    cancel: 'Annuler',
    start: 'Commencer',
    linkNote: 'Le lien contient ces réglages, mais jamais les prénoms.',
  },
  seats: {
    title: 'Joueurs',
    seat: (nth) => `Place ${nth}`,
    name: (nth) => `Prénom du joueur ${nth}`,
    kind: (nth) => `Type du joueur ${nth}`,
    kinds: { person: 'Personne', computer: 'Ordinateur' },
    remove: (nth) => `Retirer le joueur ${nth}`,
    reads: 'Je lis les dés',
    namedComputer:
      'L’écran lancera pour cet ordinateur. Si c’est quelqu’un autour de la table, choisis « Personne ».',
    kept: 'Les autres joueurs sont gardés. Choisis une autre partie ci-dessus pour les retrouver.',
    add: 'Ajouter un joueur',
    limits: (players, characters) =>
      `Jusqu’à ${countOf(players, 'joueur')}, et ${countOf(characters, 'caractère')} par prénom.`,
  },
  link: {
    seats:
      'une lettre par place, six au plus : p pour une personne, r pour une personne qui lit les dés, c pour un ordinateur',
    unseated: ({ min, max }) =>
      `Les réglages « players » et « computers » du lien ont été ignorés : leur somme doit aller de ${min} à ${max}.`,
  },
};

export default words;
