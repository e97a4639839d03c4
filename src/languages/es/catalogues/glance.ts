import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['glance'] = {
  name: 'Vistazos',
  begin: 'Empezar',
  menus: {
    show: { label: 'Mostrar', names: { dots: 'Puntos sueltos', frames: 'Marcos de diez' } },
    most: { label: 'Cuántos', names: { to5: 'Hasta 5', to10: 'Hasta 10' } },
  },
  watch: 'Mira la tarjeta',
  howMany: '¿Cuántos viste?',
  noCounting: 'Muéstralo con los dedos.',
  howSeen: '¿Cómo lo viste?',
  lookForParts: 'Busca dentro grupos más pequeños.',
  count: (dots) => `Hay ${dots}`,
  makes: (first, second) => `${first} y ${second} son ${first + second}.`,
  allAtOnce: 'Se ve todo de un vistazo.',
  covered: 'Una tarjeta boca abajo',
  picture: (inFrame, groups) =>
    `${inFrame ? 'Un marco de diez' : 'Una tarjeta'} con ${listOf(groups.map((dots) => countOf(dots, 'punto')))}`,
  forward: {
    flash: 'Un vistazo',
    again: 'Mirar otra vez',
    answer: 'Ver la respuesta',
    next: 'Otra tarjeta',
  },
};

export default words;
