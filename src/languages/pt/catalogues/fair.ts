import { formatNumber, formatPercent } from '@lib/language';
import { countOf } from '../grammar';

const nth = (seat: number): string => `${seat}.º`;

const words: Catalogues['fair'] = {
  isItFair: 'O jogo é justo?',
  guess: 'Começar ajuda a ganhar? Dê um palpite e depois jogue.',
  won: (games, seat, share) =>
    `Em ${countOf(games, 'jogo')}, o ${nth(seat)} jogador ganhou ${formatPercent(share)}.`,
  bestEachWon: (games, share) =>
    `Em ${countOf(games, 'jogo')}, os melhores lugares ganharam ${formatPercent(share)} cada um.`,
  chances: (first, lastSeat, last) =>
    `A probabilidade do 1.º jogador é ${formatPercent(first, 2)} e a do ${nth(lastSeat)} é ${formatPercent(last, 2)}.`,
  fair: 'O jogo é justo, ou a diferença nem se nota.',
  helpsALittle: 'Começar ajuda, mas só um pouco.',
  helps: 'Começar ajuda.',
  playTo: (games) => `Jogar até ${formatNumber(games)}`,
  showExact: 'Ver os valores exatos',
  players: 'Jogadores',
  playerCount: (players) => countOf(players, 'jogador', 'jogadores'),
  chart: {
    seat: nth,
    seatWithShare: (seat, share) => `${nth(seat)}: ${formatPercent(share)}`,
    order: 'Ordem de jogo',
    share: 'Proporção de vitórias',
    simulated: 'Simulado',
  },
};

export default words;
