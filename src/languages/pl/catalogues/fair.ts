import { formatNumber, formatPercent } from '@lib/language';
import { countOf, nPlayers } from '../grammar';

const inGames = (games: number): string => `W ${countOf(games, 'grze', 'grach', 'grach')}`;

const words: Catalogues['fair'] = {
  isItFair: 'Czy gra jest uczciwa?',
  guess: 'Czy ten, kto zaczyna, ma przewagę? Zgadnijcie, a potem zagrajcie.',
  won: (games, seat, share) =>
    `${inGames(games)} ${seat}.\u00a0gracz ma ${formatPercent(share)} wygranych.`,
  bestEachWon: (games, share) =>
    `${inGames(games)} najlepsi gracze mają po ${formatPercent(share)} wygranych.`,
  chances: (first, lastSeat, last) =>
    `Szansa 1.\u00a0gracza to ${formatPercent(first, 2)}, a ${lastSeat}.\u00a0gracza ${formatPercent(last, 2)}.`,
  fair: 'Gra jest uczciwa albo różnicy nie da się zauważyć.',
  helpsALittle: 'Kto zaczyna, ma przewagę, ale niewielką.',
  helps: 'Kto zaczyna, ma przewagę.',
  playTo: (games) => `Graj do ${formatNumber(games)}`,
  showExact: 'Pokaż dokładne szanse',
  players: 'Gracze',
  playerCount: (players) => nPlayers(players),
  chart: {
    seat: (seat) => `${seat}.`,
    seatWithShare: (seat, share) => `${seat}. (${formatPercent(share)})`,
    order: 'Kolejność w grze',
    share: 'Odsetek wygranych',
    simulated: 'Symulacja',
  },
};

export default words;
