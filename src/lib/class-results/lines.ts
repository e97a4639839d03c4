import { isNumeric, isText } from './cells';

/** A row of cells, and the line of the text on which it starts. */
export interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

const DELIMITERS = ['\t', ';', '|', ','];
const DECIMAL_COMMA = /(?<=\d),0{1,2}(?![\d.,])/g;

/** “Pair 3” before its numbers, but not the heading “Pair” before the totals 2, 3, 4 and on. */
const NUMBERED_NAME = /^((?:pair|team|group|table) (?!2 3 4 5 6 7 8 9 10 11 12)\d+) (\d.*)$/i;

/** The delimiter on the most lines. Undefined when only spaces and new lines part the numbers. */
function findDelimiter(text: string): string | undefined {
  const lines = text
    .replace(/"[^"]*"/g, '1')
    .split('\n')
    .filter((line) => /\d/.test(line));
  const uses = DELIMITERS.map(
    (delimiter) =>
      lines.filter((line) => line.replace(DECIMAL_COMMA, '').includes(delimiter)).length,
  );
  const most = Math.max(...uses);
  // A comma in the title alone does not make a comma-separated file.
  return most * 3 >= lines.length && most > 0 ? DELIMITERS[uses.indexOf(most)] : undefined;
}

/** "12 7, 30" as three cells. Anything but a list of numbers stays whole. */
function splitNumbers(cell: string): string[] {
  const parts = cell.split(/[\s;]+|,(?!0{1,2}\b)/).filter(Boolean);
  return parts.length > 0 && parts.every(isNumeric) ? parts : [cell];
}

/** "Ann Lee 12 7" or "Pair 1: 12 7" as a name and its numbers. */
function splitWords(line: string): string[] {
  const [, label, rest = ''] = /^([^:=]+)[:=](.*)$/.exec(line) ?? NUMBERED_NAME.exec(line) ?? [];
  if (label) return [label.trim(), ...splitWords(rest.trim())];
  const cells: string[] = [];
  for (const word of line.split(/\s+/).flatMap(splitNumbers)) {
    // A word with a digit in it is more likely a mistyped number than more of a name.
    const continues = isText(cells.at(-1) ?? '') && !/\d/.test(word);
    cells.push(continues ? `${cells.pop()} ${word}` : word);
  }
  return cells;
}

/** Cuts text into lines of cells, leaving out the blank ones. A string is a reason why not. */
export async function splitLines(source: string): Promise<Line[] | string> {
  const { default: Papa } = await import('papaparse');
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/[\uFEFF\u200B]|^sep=.$/gim, '')
    .normalize('NFKC')
    // Papa Parse sees a quotation mark only at the very start of a cell.
    .replace(/("[^"]*")|(^|[,;\t]) +(?=")/gm, '$1$2');
  const delimiter = findDelimiter(text);
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: delimiter ?? '\t',
    newline: '\n',
  });

  // People who type a list mix their separators, so a cell may hold several numbers.
  const splitFurther = (cell: string): string[] => {
    if (!delimiter) return splitWords(cell);
    return isNumeric(cell) || /^\d{1,3}( \d{3})+$/.test(cell) ? [cell] : splitNumbers(cell);
  };

  let next = 1;
  const lines = data.map((row): Line => {
    const number = next;
    next += row.join('').split('\n').length;
    const cells = row.map((cell) => cell.replace(/\s+/g, ' ').trim());
    return { number, cells: cells.flatMap(splitFurther) };
  });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) {
    return `Line ${lines[unclosed.row ?? 0]?.number}: a quotation mark is opened but never closed.`;
  }
  return lines.filter(({ cells }) => cells.some(Boolean));
}
