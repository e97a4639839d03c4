import { formatNumber, formatPercent } from '@lib/language';
import { countOf } from '../grammar';

const nth = (seat: number): string => (seat === 1 ? '1er' : `${seat}e`);

const words: Catalogues['fair'] = {
  isItFair: 'Le jeu est-il équitable ?',
  guess: 'Commencer, est-ce un avantage ? Devine, puis joue.',
  won: (games, seat, share) =>
    `Sur ${countOf(games, 'partie')}, le ${nth(seat)} joueur en a gagné ${formatPercent(share)}.`,
  bestEachWon: (games, share) =>
    `Sur ${countOf(games, 'partie')}, les meilleurs joueurs en ont gagné ${formatPercent(share)} chacun.`,
  chances: (first, lastSeat, last) =>
    `Le 1er joueur a ${formatPercent(first, 2)} de chances de gagner, et le ${nth(lastSeat)}, ${formatPercent(last, 2)}.`,
  fair: 'Le jeu est équitable, ou l’écart est trop petit pour se voir.',
  helpsALittle: 'Commencer aide, mais juste un peu.',
  helps: 'Commencer est un avantage.',
  playTo: (games) => `Aller à ${formatNumber(games)}`,
  showExact: 'Voir les probabilités',
  players: 'Joueurs',
  playerCount: (players) => countOf(players, 'joueur'),
  chart: {
    seat: nth,
    seatWithShare: (seat, share) => `${nth(seat)} : ${formatPercent(share)}`,
    order: 'Ordre de jeu',
    share: 'Part des victoires',
    simulated: 'Simulation',
  },
};

export default words;
