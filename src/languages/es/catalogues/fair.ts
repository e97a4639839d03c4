import { formatNumber, formatPercent } from '@lib/language';
import { countOf, thePercent } from '../grammar';

const nth = (seat: number): string => `${seat}.º`;

const words: Catalogues['fair'] = {
  isItFair: '¿Es justo el juego?',
  guess: '¿Ayuda tirar primero? Adivina y luego juega.',
  won: (games, seat, share) =>
    `En ${countOf(games, 'partida')}, el ${nth(seat)} en tirar ganó ${thePercent(formatPercent(share))}.`,
  bestEachWon: (games, share) =>
    `En ${countOf(games, 'partida')}, los mejores puestos ganaron ${thePercent(formatPercent(share))} cada uno.`,
  chances: (first, lastSeat, last) =>
    `La probabilidad del 1.º es ${formatPercent(first, 2)}, y la del ${nth(lastSeat)} es ${formatPercent(last, 2)}.`,
  fair: 'El juego es justo, o casi tanto que no se nota.',
  helpsALittle: 'Tirar primero ayuda, pero muy poco.',
  helps: 'Tirar primero ayuda.',
  playTo: (games) => `Jugar hasta ${formatNumber(games)}`,
  showExact: 'Ver los valores exactos',
  players: 'Jugadores',
  playerCount: (players) => countOf(players, 'jugador', 'jugadores'),
  chart: {
    seat: nth,
    seatWithShare: (seat, share) => `${nth(seat)}: ${formatPercent(share)}`,
    order: 'Orden de juego',
    share: 'Porcentaje de victorias',
    simulated: 'Simulado',
  },
};

export default words;
