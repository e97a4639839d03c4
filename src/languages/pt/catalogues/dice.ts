import { formatNumber, listOf } from '@lib/language';
import { oClock } from '../grammar';

const words: Catalogues['dice'] = {
  clock: {
    label: (name, { need, down, hour }) =>
      [
        `${name}: ${need ? `procura o ${need}` : 'terminou'}`,
        down && 'na volta',
        hour && `marca ${oClock(hour)}`,
      ]
        .filter(Boolean)
        .join(', '),
    needs: 'procura',
    made: 'chegou a',
    backTo: 'voltou a',
    oClock,
    up: 'ida',
    down: 'volta',
  },
  grid: {
    forEvent: (throws, event) => `Os ${formatNumber(throws)} lançamentos, à procura de ${event}`,
    forNeed: (throws, need) => `Os ${formatNumber(throws)} lançamentos, à procura do ${need}`,
    hit: (dice) => `${listOf(dice)}: acerto`,
    miss: (dice) => `${listOf(dice)}: falha`,
    byDie: 'dado',
    byBoth: 'dois',
    onShow: 'O quadro à vista',
    showFor: (face) => `Quadro com ${face} no dado rosa`,
  },
};

export default words;
