import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const named = (numbers: readonly (number | undefined)[]): string =>
  listOf(numbers.map((each) => each ?? 'un número oculto'));

const words: Catalogues['illustration'] = {
  accepts: (most, kinds) =>
    `hasta ${most} piezas con los números que les correspondan, como «dice:5.2,cup», elegidas entre ${listOf(kinds)}`,
  pieces: {
    dice: (faces) => `${faces.length > 1 ? 'Dados' : 'Un dado'} con ${named(faces)}`,
    throw: (faces) => `Una tirada de ${named(faces)}`,
    cup: ([face]) =>
      face === undefined ? 'Un vaso boca abajo' : `Un vaso que va a tapar un dado con un ${face}`,
    lift: ([count]) => `Un vaso que se levanta y deja ver ${countOf(count!, 'ficha')}`,
    counters: ([count]) => countOf(count!, 'ficha'),
    frame: ([blue, amber = 0]) =>
      `Un marco de diez con ${countOf(blue!, 'ficha azul', 'fichas azules')} y ${countOf(amber, 'amarilla')}`,
    rows: (lengths) => `Filas de fichas: ${listOf(lengths)}`,
    line: (parts) =>
      `Una recta numérica en la que contamos ${Math.min(...parts)} más desde el ${Math.max(...parts)}`,
    fingers: ([count]) => countOf(count!, 'dedo levantado', 'dedos levantados'),
    clock: ([need]) => `Un reloj que busca el ${need}`,
    oclock: ([hour]) => `Un reloj con la aguja larga en el 12 y la corta en el ${hour}`,
    parts: ([first, second, whole]) =>
      `Las partes son ${named([first, second])}, y el todo es ${named([whole])}`,
    ducks: ([blue, amber = 0]) =>
      `Patos: ${countOf(blue!, 'azul', 'azules')} y ${countOf(amber, 'amarillo')}`,
    grid: ([total]) =>
      total
        ? `La cuadrícula de tiradas, con cada total de ${total} marcado`
        : 'Una cuadrícula de tiradas vacía',
    choices: () => 'Recuadros para cada dado, para cada pareja y para los tres',
    tally: ([count]) => `Un conteo de ${countOf(count!, 'palito')}`,
    write: ([first = '?', second = '?', total = '?']) =>
      `Se escribe ${first} + ${second} = ${total}`,
    cards: (numbers) => `${numbers.length > 1 ? 'Tarjetas' : 'Una tarjeta'} con ${named(numbers)}`,
    say: (numbers) => `Un niño que dice ${named(numbers)}`,
    sheet: () => 'Una hoja para completar',
    pencil: () => 'Un lápiz',
    tablet: () => 'Una tableta que apunta a un código con la cámara',
    home: () => 'Una casa',
    arrow: () => 'Una flecha',
  },
};

export default words;
