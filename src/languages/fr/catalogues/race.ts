import { listOf } from '@lib/language';
import { countOf, oClock, throwCount } from '../grammar';

// A teacher's name for a team may or may not have an article, so no name is the subject of a verb.
const words: Catalogues['race'] = {
  name: 'Course en équipes',
  standIns: ['Renards', 'Hiboux', 'Loutres', 'Lièvres', 'Merles', 'Castors'],
  opening: {
    whoStarts: 'Qui commence ?',
    how: 'Le plus grand total commence.',
    first: (team) => `${team}, vous commencez.`,
    tie: (teams) => `Égalité ! ${listOf(teams)}, relancez.`,
  },
  toThrow: (team) => `${team}, à vous`,
  round: (round, rounds) => `Manche ${round}${rounds ? ` sur ${rounds}` : ''}`,
  queued: (dice) => `Prochain lancer : ${dice}`,
  weNeed: (need) => `On cherche le ${need}`,
  teamNeeds: (team, need) => `${team}, vous cherchez le ${need}.`,
  isItOurs: 'Est-ce notre nombre ?',
  canWeMake: 'Peut-on faire notre nombre ?',
  move: {
    toHour: (hour) => `Oui ! On avance à ${oClock(hour)}`,
    run: (length) => `Oui ! Une suite de ${length}`,
    crossOff: (numbers) => `Oui ! On barre ${numbers.length === 1 ? 'le ' : ''}${listOf(numbers)}`,
    miss: 'Pas cette fois',
    stillNeed: (need) => `On cherche encore le ${need}`,
    last: 'C’est le dernier nombre.',
    sameDice: (need) => `Les mêmes dés peuvent-ils faire ${need} ?`,
  },
  forward: {
    total: 'Voir le total',
    check: 'Vérifier',
    move: 'Voir le coup',
    findOut: 'Découvrir',
    result: 'Voir le résultat',
    race: 'Retour à la course',
  },
  result: {
    alone: (numbers) => `On a barré ${countOf(numbers, 'nombre')} !`,
    hour: (hour) => `Nous voilà à ${oClock(hour)} !`,
    draw: 'Égalité : tout le monde gagne !',
    winner: (team) => `Victoire : ${team} !`,
    winners: (teams) => `Victoire partagée : ${listOf(teams)} !`,
    manyWinners: (teams) => `${countOf(teams, 'équipe gagne', 'équipes gagnent')} ensemble !`,
    scores: 'Nombres barrés',
    partWay: (team) => `Tours inégaux. ${team} : un tour inachevé.`,
    oneMore: (teams) => `Tours inégaux. ${listOf(teams)} : un tour de plus.`,
    manyHadMore: (teams) => `Tours inégaux : un de plus pour ${countOf(teams, 'équipe')}.`,
    choices: 'ou avancez pour voir les choix',
  },
  tally: {
    headline: 'Nos totaux',
    throws: throwCount,
    line: 'La courbe montre la théorie',
    picture: (counts) => `Nombre de fois où chaque total est sorti. ${counts}`,
    pyramid: 'Voir la pyramide',
  },
  teams: { all: 'Équipes', needs: 'il faut', down: 'au retour' },
  tools: {
    cancel: 'Annuler les dés choisis',
    tally: 'Relevé',
    again: 'Nouvelle course',
    finish: 'Terminer',
  },
  settings: {
    nameOf: (team) => `Nom de l’équipe ${team}`,
    quick: 'Rythme rapide : sans les questions',
    keep: 'Garder cette course',
    restart: 'Lancer une autre course',
  },
  fitting: (kit, stray) => `des lancers faits avec ${kit}, et non ${stray}`,
  saved: {
    finished: 'terminée',
    round: (round, rounds) => `manche ${round}${rounds ? ` sur ${rounds}` : ''}`,
  },
};

export default words;
