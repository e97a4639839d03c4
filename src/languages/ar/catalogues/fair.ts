import { formatNumber, formatPercent } from '@lib/language';
import { count } from '../grammar';

const nth = (seat: number): string =>
  ['الأول', 'الثاني', 'الثالث', 'الرابع', 'الخامس', 'السادس'][seat - 1] ?? `رقم ${seat}`;

const words: Catalogues['fair'] = {
  isItFair: 'هل اللعبة عادلة؟',
  guess: 'هل يفيدك أن تبدأ أولًا؟ خمّن ثم العب.',
  won: (games, seat, share) =>
    `في ${count(games, 'game', 'genitive')}، فاز اللاعب ${nth(seat)} بنسبة ${formatPercent(share)}.`,
  bestEachWon: (games, share) =>
    `في ${count(games, 'game', 'genitive')}، فاز كل من المتصدّرين بنسبة ${formatPercent(share)}.`,
  chances: (first, lastSeat, last) =>
    `احتمال فوز اللاعب الأول ${formatPercent(first, 2)}، واللاعب ${nth(lastSeat)} ${formatPercent(last, 2)}.`,
  fair: 'اللعبة عادلة، أو الفرق أصغر من أن يُلاحَظ.',
  helpsALittle: 'البدء أولًا يفيد، لكن قليلًا.',
  helps: 'البدء أولًا يفيد.',
  playTo: (games) => `العب حتى ${formatNumber(games)}`,
  showExact: 'أظهر الاحتمالات الدقيقة',
  players: 'اللاعبون',
  playerCount: (players) => count(players, 'player'),
  chart: {
    seat: nth,
    seatWithShare: (seat, share) => `${nth(seat)}: ${formatPercent(share)}`,
    order: 'ترتيب اللعب',
    share: 'نسبة الفوز',
    simulated: 'المحاكاة',
  },
};

export default words;
