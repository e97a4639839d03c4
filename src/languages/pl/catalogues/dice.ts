import { listOf } from '@lib/language';
import { nThrows } from '../grammar';

const words: Catalogues['dice'] = {
  clock: {
    label: (name, { need, down, hour }) =>
      [
        `${name}: ${need ? `szukana liczba ${need}` : 'meta'}`,
        down && 'w drodze powrotnej',
        hour && `godzina ${hour}`,
      ]
        .filter(Boolean)
        .join(', '),
    needs: 'szukam',
    made: 'mam',
    backTo: 'znów mam',
    oClock: (hour) => `godzina ${hour}`,
    up: 'w górę',
    down: 'w dół',
  },
  grid: {
    forEvent: (throws, event) => `${nThrows(throws)}, zdarzenie: ${event}`,
    forNeed: (throws, need) => `${nThrows(throws)}, gdy szukasz liczby ${need}`,
    hit: (dice) => `${listOf(dice)}: trafienie`,
    miss: (dice) => `${listOf(dice)}: pudło`,
    byDie: 'jest',
    byBoth: 'dwie',
    onShow: 'Widoczna tabela',
    showFor: (face) => `Tabela dla różowej kostki: ${face}`,
  },
};

export default words;
