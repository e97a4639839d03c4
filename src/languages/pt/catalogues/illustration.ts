import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const named = (numbers: readonly (number | undefined)[]): string =>
  listOf(numbers.map((each) => each ?? 'um número escondido'));

const words: Catalogues['illustration'] = {
  accepts: (most, kinds) =>
    `uma lista de até ${most} peças com números adequados, como “dice:5.2,cup”, entre ${listOf(kinds)}`,
  pieces: {
    dice: (faces) => `${faces.length > 1 ? 'Dados' : 'Um dado'} com ${named(faces)}`,
    throw: (faces) => `Um lançamento de ${named(faces)}`,
    cup: ([face]) =>
      face === undefined
        ? 'Um copo virado para baixo'
        : `Um copo desce sobre um dado que mostra ${face}`,
    lift: ([count]) => `Um copo levantado mostra ${countOf(count!, 'ficha')}`,
    counters: ([count]) => countOf(count!, 'ficha'),
    frame: ([blue, amber = 0]) =>
      `Uma moldura do 10 com ${countOf(blue!, 'ficha azul', 'fichas azuis')} e ${countOf(amber, 'amarela')}`,
    rows: (lengths) => `Filas de ${listOf(lengths)} fichas`,
    line: (parts) =>
      `Uma reta numérica, para contar mais ${Math.min(...parts)} a partir do ${Math.max(...parts)}`,
    fingers: ([count]) => countOf(count!, 'dedo levantado', 'dedos levantados'),
    clock: ([need]) => `Um relógio à espera do ${need}`,
    oclock: ([hour]) => `Um relógio com o ponteiro grande no 12 e o pequeno no ${hour}`,
    parts: ([first, second, whole]) =>
      `As partes são ${named([first, second])}, e o todo é ${named([whole])}`,
    ducks: ([blue, amber = 0]) =>
      `Patos: ${countOf(blue!, 'azul', 'azuis')} e ${countOf(amber, 'amarelo')}`,
    grid: ([total]) =>
      total
        ? `O quadro dos lançamentos, com cada total de ${total} marcado`
        : 'Um quadro de lançamentos vazio',
    choices: () => 'Caixas para cada dado, para cada par e para os três',
    tally: ([count]) => `Uma contagem com ${countOf(count!, 'tracinho')}`,
    write: ([first = '?', second = '?', total = '?']) => `Escrever ${first} + ${second} = ${total}`,
    cards: (numbers) => `${numbers.length > 1 ? 'Cartões' : 'Um cartão'} com ${named(numbers)}`,
    say: (numbers) => `Uma criança diz ${named(numbers)}`,
    sheet: () => 'Uma folha para preencher',
    pencil: () => 'Um lápis',
    tablet: () => 'Um tablet apontado para um código',
    home: () => 'Uma casa',
    arrow: () => 'Uma seta',
  },
};

export default words;
