// A line that a person typed, such as "Owls 14", has no cells until its numbers are set apart.

const NUMBER = /^-?\p{Nd}+([.,]\p{Nd}+)?[.)]?$|^\d\+\d(=\d+)?$|^[|/卌]+$/u;
/** Words whose number is part of a name or a heading: "Pair 3", "Year 7", "Wait for a 12". */
const NUMBERED =
  /^(pair|table|team|group|pupil|student|no\.?|die|dice|throw|roll|go|try|trial|wait)$/i;
const NAMING =
  /\b(year|class|grade|set|lesson|period|room|week|(for|until|get|roll|throw) an?|for|until|get)$/i;
const UNIT = /^(throws?|rolls?|times?|goes|go|tries|turns?)[.!]?$/i;

const DATE =
  /\d (jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)[a-z]* \d{4}|[a-z] \d\d?,? 20\d\d/i;

function splitAtNumbers(text: string): string[] {
  if (DATE.test(text)) return [text];
  const words = text
    .replace(/(\d) ?([+=]) ?(?=\d)/g, '$1$2')
    .replace(/:(?=\p{Nd}+(\s|$))/gu, (colon, _, at) =>
      /\d/.test(text[at - 1] ?? '') ? colon : ': ',
    )
    .split(/\s+/)
    .map((word) => word.replace(/:$/, ''))
    .filter((word) => !/^[-–—:=•*>]*$/.test(word));
  const isHeadings = words.join(' ').includes(' 2 3 4 5 6 7 8 9 10 11 12');
  const cells: string[] = [];
  let label: string[] = [];
  words.forEach((word, at) => {
    if (!NUMBER.test(word))
      return void ((label.length > 0 || at === 0 || !UNIT.test(word)) && label.push(word));
    const numbered =
      NUMBERED.test(label.at(-1) ?? '') && (label.length === 1 || NUMBER.test(words[at + 1] ?? ''));
    if (!isHeadings && (numbered || NAMING.test(label.slice(-2).join(' '))))
      return void label.push(word);
    cells.push(...(label.length > 0 ? [label.join(' ')] : []), word);
    label = [];
  });
  // With no number set apart, wide spaces may still part headings.
  if (cells.length === 0)
    return text
      .trim()
      .replace(/^[-•*]\s+/, '')
      .split(/ {3,}/);
  return label.length > 0 ? [...cells, label.join(' ')] : cells;
}

/** What is true of a whole text. */
export interface Manner {
  /** The parser found a separator. */
  readonly isTable: boolean;
  /** Every name runs on into its first number, as in "Owls 1,2,4". */
  readonly runsOn: boolean;
}

/** The cells of a row. One that a spreadsheet wrote is left as it is. */
export function splitTyped(
  parsed: readonly string[],
  separator: string,
  { isTable, runsOn }: Manner,
): { cells: readonly string[]; typed?: string } {
  const spaced =
    separator !== '\t' && parsed.length > 1 && parsed.slice(1).every((cell) => /^ \S/.test(cell));
  const labelled =
    separator !== '\t' &&
    (runsOn || /^[^'].*(:| -) ?\d+$/.test(parsed[0]!)) &&
    !/\d:\d+$/.test(parsed[0]!);
  if (isTable && !spaced && !labelled) return { cells: parsed };
  const line = parsed.join(separator);
  if (/^"[^"]*"$/.test(line)) return { cells: [line.slice(1, -1)] };
  // A title above a table of two columns hides its separator from the parser.
  const mark = /\t/.exec(line) ?? /[;؛،]|^\s*\||[^|\s]\|[^|\s]| \| (?=\w)/.exec(line);
  if (mark && !/\S[;؛،] /.test(line)) {
    const cells = line.replace(/^\s*\||\|\s*$/g, (bar) => (mark[0].includes('|') ? '' : bar));
    return {
      cells: cells
        .split(mark[0].includes('|') ? '|' : mark[0])
        .map((cell) => cell.replace(/^"(.*)"$/, '$1')),
    };
  }
  if (parsed.length > 1 && !spaced && !labelled && !mark) return { cells: parsed };
  return {
    cells: (mark ? line.split(/[;؛،]/) : parsed).flatMap(splitAtNumbers),
    typed: line.trim(),
  };
}
