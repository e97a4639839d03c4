import { formatNumber, formatPercent, formatShort, listOf, rich } from '@lib/language';
import { capitalise, countOf, formFor, theNumbers } from '../grammar';

const showing = (throws: number): string =>
  `${formatNumber(throws)} ${formFor(throws, 'tiene', 'tienen')}`;
const adding = (throws: number): string => formFor(throws, 'suma', 'suman');
const needed = (need: number, down: boolean): string => `el ${need}${down ? ', de vuelta' : ''}`;

const words: Catalogues['explorer'] = {
  ask: {
    number: (need) => `¿Qué tiradas forman el ${need}?`,
    total: (total) => `¿Qué tiradas suman ${total}?`,
    double: '¿Qué tiradas son dobles?',
    even: '¿Qué totales son pares?',
    six: '¿Qué tiradas tienen un seis?',
  },
  why: {
    total: (total) => `El total es ${total}.`,
    even: (total) => `El total es ${total}, que es par.`,
    odd: (total) => `El total es ${total}, que es impar.`,
    double: 'Hay dos dados iguales.',
    noDouble: 'No hay dos dados iguales.',
    noSix: 'Ningún dado muestra un seis.',
    oneSix: 'Un dado muestra un seis.',
    sixes: 'Con más de un seis, sigue siendo una sola tirada.',
  },
  chance: {
    count: (ways, throws) => `${formatNumber(ways)} de ${formatNumber(throws)}`,
    impossible: 'Imposible con estos dados.',
    rate: (fraction, chance) => `${fraction}, o ${formatPercent(chance)} por tirada.`,
    wait: (throws) =>
      `Espera media: ${formatShort(throws, 2)} ${throws === 1 ? 'tirada' : 'tiradas'}.`,
    game: (game) => `${capitalise(game)}.`,
  },
  key: {
    onADie: (throws, need) => `${showing(throws)} un ${need} en un dado`,
    doubleStep: (throws, next) => `De esas, ${showing(throws)} también un ${next}: avance doble`,
    addUp: (throws, need) => `${formatNumber(throws)} ${adding(throws)} ${need}`,
    othersAddUp: (throws, need) => `${formatNumber(throws)} más ${adding(throws)} ${need}`,
  },
  previous: 'Atrás',
  next: 'Siguiente',
  nextUp: (value) => `Siguiente: ${value}`,
  walked: {
    count: (done, all) =>
      done === all ? `${all} de ${all}: ¡gráfico completo!` : `Tu gráfico: ${done} de ${all}`,
    how: 'Cada acierto que visitas hace crecer su barra.',
    bar: (value, ways) => `el ${value} tiene ${countOf(ways, 'forma')}`,
    label: (bars) => (bars.length ? listOf(bars) : 'Aún no hay ninguna barra completa'),
  },
  find: {
    start: 'Búscalas tú',
    stop: 'Ver la solución',
    leave: 'Dejar de buscar',
    check: 'Comprobar',
    howMany: (throws) => `? de ${formatNumber(throws)}`,
    grid: 'Elige las tiradas que creas que son aciertos',
    how: 'Toca cada tirada que creas que es un acierto. Luego comprueba.',
    pickedOne: (dice) => `${dice}: elegida`,
    rightOne: (dice) => `${dice}: encontrada`,
    wrongOne: (dice) => `${dice}: elegida, pero es un fallo`,
    picked: (throws) => `${countOf(throws, 'elegida')}. Comprueba cuando las tengas todas.`,
    right: (throws) => countOf(throws, 'correcta'),
    wrong: (throws) =>
      countOf(
        throws,
        'tirada con cruz es un fallo: tócala para quitarla',
        'tiradas con cruz son fallos: tócalas para quitarlas',
      ),
    missing: (throws) => `${formatNumber(throws)} por encontrar`,
    done: (throws) =>
      ['¡Exacto: no hay ninguna!', '¡Encontraste la única!'][throws] ??
      `¡Encontraste las ${formatNumber(throws)}!`,
  },
  more: 'Más opciones',
  hitNumber: (number, hits) => `Acierto ${number} de ${hits}`,
  throwNumber: (number, throws) => `Tirada ${formatNumber(number)} de ${formatNumber(throws)}`,
  hitsSoFar: (hits) => `${formFor(hits, 'Va', 'Van')} ${countOf(hits, 'acierto')}`,
  hitsOnly: 'Solo aciertos',
  view: 'Vista',
  views: { grid: 'Cuadrícula', stacks: 'Pilas por total' },
  present: 'Proyectar',
  goal: 'Números hasta el',
  referee: {
    playerNeeds: 'El jugador busca el',
    whichWay: 'Sentido',
    wayUp: 'De ida',
    wayDown: 'De vuelta',
    diceShow: 'En los dados sale',
    goal: 'El reloj llega al',
    assumed: (need, down, rules) => `Busca ${needed(need, down)}. ${rules}.`,
    crossOff: (numbers) => `Acierto: tacha ${theNumbers(numbers)}.`,
    wins: 'Con eso gana la partida.',
    nowNeed: (need, down) => `Ahora busca ${needed(need, down)}.`,
    stillNeed: (need, down) => `Sigue buscando ${needed(need, down)}.`,
    ringed: (link) => rich`La casilla rodeada es esta tirada. ${link('Ábrela en el explorador')}.`,
  },
};

export default words;
