import { countOf } from '@lib/english';
import { catalogue, formatNumber, formatPercent } from '@lib/language';

const nth = (seat: number): string => ['1st', '2nd', '3rd'][seat - 1] ?? `${seat}th`;

// Seats count from 1.
const english = {
  isItFair: 'Is the game fair?',
  guess: 'Does it help to go first? Have a guess, then play.',
  won: (games: number, seat: number, share: number) =>
    `In ${countOf(games, 'game')}, the ${nth(seat)} player won ${formatPercent(share)}.`,
  bestEachWon: (games: number, share: number) =>
    `In ${countOf(games, 'game')}, the best seats each won ${formatPercent(share)}.`,
  chances: (first: number, lastSeat: number, last: number) =>
    `The 1st player’s chance is ${formatPercent(first, 2)}, and the ${nth(lastSeat)}’s is ${formatPercent(last, 2)}.`,
  fair: 'The game is fair, or too near it to notice.',
  helpsALittle: 'Going first helps, but only a little.',
  helps: 'Going first helps.',
  playTo: (games: number) => `Play to ${formatNumber(games)}`,
  showExact: 'Show the exact chances',
  players: 'Players',
  playerCount: (players: number) => countOf(players, 'player'),
  chart: {
    seat: nth,
    seatWithShare: (seat: number, share: number) => `${nth(seat)}: ${formatPercent(share)}`,
    order: 'Order of play',
    share: 'Share of wins',
    simulated: 'Simulated',
  },
};

declare global {
  interface Catalogues {
    fair: typeof english;
  }
}

export const words = catalogue('fair', english);
