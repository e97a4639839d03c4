import { listOf } from '@lib/language';
import { countOf, formFor } from '../grammar';

const words: Catalogues['addition'] = {
  families: {
    add1: 'Sumar 1',
    add2: 'Sumar 2',
    doubles5: 'Dobles hasta el 5',
    partners: 'Amigos del 10',
    add10: 'Sumar 10',
    add0: 'Sumar 0',
    near10: 'Casi dobles hasta 10',
    rest10: 'Otras sumas hasta 10',
    doubles20: 'Dobles y casi dobles de más de 10',
    bridging: 'Pasar por el 10',
  },
  pictures: {
    pips: 'Puntos',
    frames: 'Marcos de diez',
    rows: 'Filas emparejadas',
    line: 'Recta numérica',
    parts: 'Partes y todo',
  },
  picture: (picture, parts, total) =>
    `${picture}: ${listOf(parts.map((part) => part ?? 'un número que falta'))}${total === undefined ? '' : `, ${total} en total`}`,
  map: {
    standings: {
      known: 'dominada',
      'getting there': 'en camino',
      shaky: 'por reforzar',
      'not met': 'sin ver',
    },
    square: (sum, standing, pupils) =>
      `${sum}: ${standing}${pupils === undefined ? '' : ` (${countOf(pupils, 'alumno')})`}`,
    key: 'Leyenda',
    shakyForMore: 'por reforzar (más grande: más alumnos)',
  },
  ask: {
    one: '¿Cuántos hay?',
    total: '¿Cuántos hay en total?',
    missing: (total) => `¿Cuántos faltan para ${total}?`,
  },
  answer: {
    one: (value) => `Hay ${value}`,
    total: (total) => `${total} en total`,
    missing: (more) => `${formFor(more, 'Falta', 'Faltan')} ${more}`,
  },
  showAnswer: 'Ver la respuesta',
  patterns: [
    'Uno en el centro.',
    '1 y 1.',
    '3 en fila.',
    '2 y 2, uno en cada esquina.',
    '4 esquinas y 1 en el centro.',
    '3 y 3.',
  ],
  addingNothing: (value) => `${value} y nada más sigue siendo ${value}.`,
  countOnTo: (from, more) => `Desde el ${from}, cuenta ${more} más y llegas al ${from + more}.`,
  countAll: 'Cuéntalos todos, uno por uno.',
  make: (one, other) => `${one} y ${other} son ${one + other}`,
  doubleIs: (value) => `El doble de ${value} es ${2 * value}`,
  makeAndMore: (one, other, more) => `${one} y ${other} son ${one + other}, y ${more} más.`,
  frames: {
    lookForTen: 'Busca el diez',
    howManyFill: '¿Cuántos faltan para llenar el diez?',
    lookPastTen: 'Mira después del diez',
    howManyPast: '¿Y cuántos más después del diez?',
    fillTheTen: (gap) => `Con ${gap} se llena el diez.`,
    toTenAndOn: (gap, more) => `${gap} para llegar a 10, y ${more} más para llegar a ${10 + more}.`,
    moveCounter: 'Mover una ficha',
    nowItIs: (one, other) => `Ahora son ${one} y ${other}.`,
    fullAndMore: (more) => `Un marco lleno con 10, y ${more} más.`,
    partners: (one, other) => `${one} y ${other} son amigos del 10.`,
    fillRow: (one, other) => `${one} y ${other} llenan una fila de 5.`,
    andMore: (value, more) => `${value}, y ${more} más.`,
    rowAndMore: (more) => `Una fila de 5, y ${more} más.`,
    needs: (value, more) =>
      `Al ${value} le ${formFor(more, 'falta', 'faltan')} ${more} para llegar a ${value + more}.`,
  },
  rows: {
    double: (value) => `El doble de ${value}.`,
    whichDouble: '¿Qué doble ves?',
    showDouble: 'Ver el doble',
    howManyOver: '¿Cuántos sobran?',
    doubleAndMore: (value, more) => `El doble de ${value}, y ${more} más.`,
    needs: (value, more) =>
      `Al ${value} le ${formFor(more, 'falta', 'faltan')} ${more} para igualar al ${value + more}.`,
  },
  line: {
    whereStart: '¿Dónde empezamos?',
    showStart: 'Ver la salida',
    startAt: (start) => `Empieza en el ${start}`,
    whereLand: '¿Adónde llegaremos?',
    howManyHops: (target) => `¿Cuántos saltos hasta el ${target}?`,
    stay: (start) => `Empieza en el ${start} y quédate ahí.`,
    oneMore: (start) => `1 más que ${start}.`,
    countOn: (start, more) => `Empieza en el ${start} y cuenta ${more} más.`,
  },
  parts: {
    bothEmpty: 'Las dos partes están vacías: el todo es 0.',
    oneEmpty: (whole) => `Una parte está vacía: el todo sigue siendo ${whole}.`,
    oneEmptyHint: 'Una parte está vacía.',
    whole: (one, other) => `Las partes son ${one} y ${other}. El todo es ${one + other}.`,
    otherPart: (known, other) =>
      `El todo es ${known + other}. Una parte es ${known}, así que la otra es ${other}.`,
  },
  threeDice: {
    whichTwo: '¿Qué dos dados sumas primero?',
    showPair: 'Ver la pareja',
    nowAdd: (third) => `Ahora suma el ${third}.`,
    doubleAndMore: (value, more) => `El doble de ${value} es ${2 * value}, y ${more} más.`,
  },
  acceptsFacts: (most) => `hasta ${most} sumas de dos números del 0 al 10, como 8.5,7.6`,
};

export default words;
