import { formatNumber, listOf } from '@lib/language';
import { oClock } from '../grammar';

const words: Catalogues['dice'] = {
  clock: {
    label: (name, { need, down, hour }) =>
      [
        `${name}: ${need ? `busca el ${need}` : 'reloj completo'}`,
        down && 'de vuelta',
        hour && `en ${oClock(hour)}`,
      ]
        .filter(Boolean)
        .join(', '),
    needs: 'busca',
    made: 'hasta el',
    backTo: 'vuelta al',
    oClock,
    up: 'ida',
    down: 'vuelta',
  },
  grid: {
    forEvent: (throws, event) => `Las ${formatNumber(throws)} tiradas, cuando buscas ${event}`,
    forNeed: (throws, need) => `Las ${formatNumber(throws)} tiradas, cuando buscas el ${need}`,
    hit: (dice) => `${listOf(dice)}: acierto`,
    miss: (dice) => `${listOf(dice)}: fallo`,
    byDie: 'dado',
    byBoth: 'dos',
    onShow: 'Cuadrícula a la vista',
    showFor: (face) => `Cuadrícula con ${face} en el dado rosa`,
  },
};

export default words;
