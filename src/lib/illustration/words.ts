import { countOf } from '@lib/english';
import { catalogue, listOf } from '@lib/language';

/** A hidden number is undefined. */
type Numbers = readonly (number | undefined)[];
type Counts = readonly number[];

const named = (numbers: Numbers): string =>
  listOf(numbers.map((each) => each ?? 'a hidden number'));

const english = {
  /** Ends "The link’s “picture1” setting was ignored: it must be …". */
  accepts: (most: number, kinds: readonly string[]) =>
    `up to ${most} pieces with numbers that suit them, such as “dice:5.2,cup”, from ${listOf(kinds)}`,
  /** For someone who cannot see the picture. */
  pieces: {
    dice: (faces: Numbers) => `${faces.length > 1 ? 'Dice' : 'A die'} showing ${named(faces)}`,
    throw: (faces: Numbers) => `A throw of ${named(faces)}`,
    cup: ([face]: Numbers) =>
      face === undefined ? 'A cup, upside down' : `A cup coming down over a die showing ${face}`,
    lift: ([count]: Counts) => `A cup lifted off ${countOf(count!, 'counter')}`,
    counters: ([count]: Counts) => countOf(count!, 'counter'),
    frame: ([blue, amber = 0]: Counts) => `A ten frame with ${blue} blue and ${amber} amber`,
    rows: (lengths: Counts) => `Rows of ${listOf(lengths)} counters`,
    line: (parts: Counts) =>
      `A number line, counting on ${Math.min(...parts)} from ${Math.max(...parts)}`,
    fingers: ([count]: Counts) => `${countOf(count!, 'finger')} held up`,
    clock: ([need]: Counts) => `A clock that needs ${need}`,
    oclock: ([hour]: Counts) => `A clock with its long hand on 12 and its short hand on ${hour}`,
    parts: ([first, second, whole]: Numbers) =>
      `Parts of ${named([first, second])}, and a whole of ${named([whole])}`,
    ducks: ([blue, amber = 0]: Counts) => `Ducks: ${blue} blue and ${amber} amber`,
    grid: ([total]: Numbers) =>
      total ? `The grid of throws, with each total of ${total} marked` : 'An empty grid of throws',
    choices: () => 'Boxes for each die, for each pair and for all three',
    tally: ([count]: Counts) => `A tally of ${count}`,
    write: ([first = '?', second = '?', total = '?']: readonly (number | string | undefined)[]) =>
      `Writing ${first} + ${second} = ${total}`,
    cards: (numbers: Numbers) =>
      `${numbers.length > 1 ? 'Cards' : 'A card'} with ${named(numbers)}`,
    say: (numbers: Numbers) => `A child saying ${named(numbers)}`,
    sheet: () => 'A sheet to fill in',
    pencil: () => 'A pencil',
    tablet: () => 'A tablet with its camera on a code',
    home: () => 'A house',
    arrow: () => 'An arrow',
  },
};

declare global {
  interface Catalogues {
    illustration: typeof english;
  }
}

export const words = catalogue('illustration', english);
