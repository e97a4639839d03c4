import { formatNumber } from '@lib/language';
import { nHits, nThrows, outOf } from '../grammar';

const words: Catalogues['walk'] = {
  allLikely: (throws) => `Mamy ${nThrows(throws)} i każdy ma taką samą szansę.`,
  howManyHits: 'Ile będzie trafień?',
  soFar: (number, throws, hits) =>
    `Rzut ${formatNumber(number)} ${outOf(throws)}. Na razie ${nHits(hits)}.`,
  hitOrMiss: 'Trafienie czy pudło?',
  firstThrow: 'Pierwszy rzut',
  show: 'Pokaż',
  nextThrow: 'Następny rzut',
  showChance: 'Pokaż szansę',
  theTotal: 'Suma',
  theNumber: 'Liczba',
  total: (value) => `Suma ${value}`,
  need: (value) => `Szukamy ${value}`,
  showAll: 'Pokaż wszystko',
  startAgain: 'Od nowa',
  lookFor: 'Czego szukamy',
  askFirst: 'Pytaj przed każdą odpowiedzią',
  stacks: 'Słupki według sum',
};

export default words;
