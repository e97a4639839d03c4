import { formatNumber, formatPercent, formatShort, listOf, rich } from '@lib/language';
import { capitalise, countOf, formFor, theNumbers } from '../grammar';

const needing = (need: number, down: boolean): string => `le ${need}${down ? ', au retour' : ''}`;

const words: Catalogues['explorer'] = {
  ask: {
    number: (need) => `Quels lancers font ${need} ?`,
    total: (total) => `Quels lancers ont un total de ${total} ?`,
    double: 'Quels lancers sont des doubles ?',
    even: 'Quels totaux sont pairs ?',
    six: 'Quels lancers montrent un six ?',
  },
  why: {
    total: (total) => `Le total est ${total}.`,
    even: (total) => `Le total est ${total} : il est pair.`,
    odd: (total) => `Le total est ${total} : il est impair.`,
    double: 'Deux dés montrent le même nombre.',
    noDouble: 'Il n’y a pas deux dés pareils.',
    noSix: 'Aucun dé ne montre un six.',
    oneSix: 'Un dé montre un six.',
    sixes: 'Même avec plusieurs six, c’est un seul lancer.',
  },
  chance: {
    count: (ways, throws) => `${formatNumber(ways)} sur ${formatNumber(throws)}`,
    impossible: 'Impossible avec ces dés.',
    rate: (fraction, chance) => `${fraction}, soit ${formatPercent(chance)} par lancer.`,
    wait: (throws) =>
      `Attente moy. : ${formatShort(throws, 2)} ${formFor(Math.floor(throws), 'lancer')}.`,
    game: (game) => `${capitalise(game)}.`,
  },
  key: {
    onADie: (throws, need) => `${countOf(throws, 'montre', 'montrent')} un ${need} sur un dé`,
    doubleStep: (throws, next) =>
      `Parmi eux, ${countOf(throws, 'montre', 'montrent')} aussi un ${next} : coup double`,
    addUp: (throws, need) => `${countOf(throws, 'a', 'ont')} un total de ${need}`,
    othersAddUp: (throws, need) =>
      `${countOf(throws, 'autre a', 'autres ont')} un total de ${need}`,
  },
  previous: 'Retour',
  next: 'Suivant',
  nextUp: (value) => `Suivant : ${value}`,
  walked: {
    count: (done, all) =>
      done === all
        ? `${all} sur ${all} : le graphique est complet !`
        : `Ton graphique : ${done} sur ${all}`,
    how: 'Chaque lancer réussi que tu visites fait grandir sa barre.',
    bar: (value, ways) => `${countOf(ways, 'façon')} de faire ${value}`,
    label: (bars) => (bars.length ? listOf(bars) : 'Aucune barre n’est encore finie'),
  },
  find: {
    start: 'À toi de trouver',
    stop: 'Montre-moi',
    leave: 'Arrêter de chercher',
    check: 'Vérifier',
    howMany: (throws) => `? sur ${formatNumber(throws)}`,
    grid: 'Choisis les lancers que tu crois réussis',
    how: 'Touche tous les lancers que tu crois réussis. Puis vérifie.',
    pickedOne: (dice) => `${dice} : choisi`,
    rightOne: (dice) => `${dice} : trouvé`,
    wrongOne: (dice) => `${dice} : choisi, mais raté`,
    picked: (throws) => `${countOf(throws, 'choisi')}. Vérifie quand tu les as tous.`,
    right: (throws) => countOf(throws, 'juste'),
    wrong: (throws) =>
      countOf(
        throws,
        'lancer marqué d’une croix est raté : touche-le pour l’enlever',
        'lancers marqués d’une croix sont ratés : touche-les pour les enlever',
      ),
    missing: (throws) => `${formatNumber(throws)} encore à trouver`,
    done: (throws) =>
      ['Exact : il n’y en a aucun !', 'Tu as trouvé le seul !'][throws] ??
      `Tu as trouvé les ${formatNumber(throws)} !`,
  },
  more: 'Plus d’options',
  hitNumber: (number, hits) => `Réussi n° ${number} sur ${hits}`,
  throwNumber: (number, throws) => `Lancer ${formatNumber(number)} sur ${formatNumber(throws)}`,
  hitsSoFar: (hits) => `${countOf(hits, 'réussi')} jusqu’ici`,
  hitsOnly: 'Réussis seulement',
  view: 'Affichage',
  views: { grid: 'Grille', stacks: 'Piles par total' },
  present: 'Projeter',
  goal: 'Nombres jusqu’à',
  referee: {
    playerNeeds: 'Le joueur cherche',
    whichWay: 'Dans quel sens',
    wayUp: 'À l’aller',
    wayDown: 'Au retour',
    diceShow: 'Les dés montrent',
    goal: 'L’horloge va jusqu’à',
    assumed: (need, down, rules) => `On cherche ${needing(need, down)}. ${rules}.`,
    crossOff: (numbers) => `Réussi : on barre ${theNumbers(numbers)}.`,
    wins: 'La partie est gagnée.',
    nowNeed: (need, down) => `On cherche maintenant ${needing(need, down)}.`,
    stillNeed: (need, down) => `On cherche encore ${needing(need, down)}.`,
    ringed: (link) => rich`Ce lancer est la case entourée. ${link('L’ouvrir dans l’explorateur')}.`,
  },
};

export default words;
