import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['add'] = {
  name: 'Suma los dados',
  ready: '¡Atención! Mira los dados',
  last: 'La última suma',
  kind: 'Sumas',
  sections: { size: 'Por tamaño', strategy: 'Por estrategia', other: 'Otras' },
  kinds: {
    one: 'Un dado',
    to5: 'Totales hasta 5',
    to6: 'Totales hasta 6',
    to10: 'Totales hasta 10',
    to12: 'Totales hasta 12',
    to20: 'Totales hasta 20',
    doubles: 'Dobles',
    nearDoubles: 'Casi dobles',
    ten: 'Formar diez',
    pastTen: 'Más de diez',
    missing: 'El número que falta',
    three: 'Tres dados',
  },
  ourSums: 'Nuestras sumas',
  askMissing: 'Preguntar por el número que falta',
  flash: 'Vistazo: mostrar los dados un momento y ocultarlos',
  fitting: (dice, largest, stray) =>
    `tiradas de ${countOf(dice, 'dado')} del 0 al ${largest}, no ${stray}`,
  saved: {
    list: (sums, more) => listOf(more > 0 ? [...sums, `${more} más`] : sums),
    missing: (topic) => `${topic} (falta un número)`,
    asked: (sums) => countOf(sums, 'suma'),
  },
};

export default words;
