import Papa from 'papaparse';
import { valueOf } from './cells';
import { widthOf, type Grid } from './grid';
import { MOST_ROWS, TOO_MANY, type Pool } from './pool';
import { splitTyped } from './typed';

/** Signs that a line was typed, and that it came from a table. */
const TYPED =
  /(^|[\s,;])\d+\)? +(and )?\d+([\s,;.]|$)|(\p{L}:|: | [-–]) *\d+ *(,|;|$)|^[^,;\t]*\p{L} \d+, \S/u;
const TABULAR = /[,;\t] *([\d.|/_+]*|\d+,\d+) *([,;\t]|$)|^[\d.]+ *[,;\t]|\t\(?\d ?[+,] ?\d/;

/** Undefined for a typed list, whose numbers are parted by spaces or by a mixture. */
function findDelimiter(text: string): string | undefined {
  const lines = text.replace(/"[^"]*"|^'[^,\n]*/gm, '_').match(/^.*[\d,;\t].*$/gm) ?? [];
  const share = (mark: RegExp): number =>
    lines.filter((line) => mark.test(line)).length / lines.length;
  // Tally marks come in runs of any length, but the bars of a table are the same on every line.
  const bars = new Set(lines.map((line) => line.split('|').length));
  if (bars.size === 1 && share(/\|/) === 1 && share(/\|\||[,;\t]/) < 1) return '|';
  const isTable = lines.some((line) => TABULAR.test(line) && !TYPED.test(line));
  if (share(TYPED) > 1 / 2 || !isTable) return undefined;
  const shares = [share(/\t/) * 1.5, share(/;/) * 1.2, share(/\D,|,(?!00?$)/) && share(/,/)];
  const most = Math.max(...shares);
  return most >= 1 / 3 ? '\t;,'[shares.indexOf(most)] : undefined;
}

/** A string is the reason why there are no rows. */
function splitCells(text: string, mark: string): string[][][] | string {
  // The parser sees a quotation mark only at the start of a cell, and would run on past "Bo" Lee.
  const cell = `(^|[${mark}]) *(?:("(?:[^"]|"")*") *(?=[${mark}]|$)|("[^"\\n${mark}]*"[^\\n${mark}]+))`;
  const mended = text.replace(new RegExp(cell, 'gm'), (_, start, sound, stray) =>
    sound ? start + sound : `${start}"${stray.replaceAll('"', '""')}"`,
  );
  const { data, errors } = Papa.parse<string[]>(mended, { delimiter: mark, newline: '\n' });
  const line = errors[0] && mended.slice(0, errors[0].index).split('\n').length;
  if (line) return `Line ${line}: a quotation mark is opened but never closed.`;
  // A form may have a list of numbers in one answer, whose heading then stands for them all.
  const spread = (text: string): string[] | string =>
    /^\d+((, \d+)+|( \d\d?){2,})$/.test(text) ? text.split(/,? /) : text;
  const rows = data.map((cells) => cells.flatMap(spread));
  const added = widthOf(rows) - widthOf(data);
  if (!/^\d/.test(rows[0]!.at(-1)!)) rows[0]!.push(...Array(added).fill(rows[0]!.at(-1)));
  return rows.map((row) => [row]);
}

/** A string is the reason why the text makes no grid. */
export function parseGrid(source: string, pool: Pool): Grid | string {
  const whole = source.replace(/[\uFEFF\u200B]|^sep=.$/gim, '').replace(/\r?\n$/, '');
  const lines = whole.replace(/[^\S\t\r\n]+/g, ' ').split(/\r\n?|\n/);
  const filled = lines.flatMap((line, at) => (/[^\s,;"]/.test(line) ? at : []));
  // One last blank line may be a count of none, but not the empty rows that spreadsheets add.
  lines.splice((filled.at(-1) ?? 0) + 2);
  const tall = filled.length > MOST_ROWS + 100 || lines.length > 3 * MOST_ROWS;
  if (tall || widthOf(lines) > 6 * MOST_ROWS) return TOO_MANY;

  const delimiter = findDelimiter(lines.join('\n'));
  const split = delimiter ? splitCells(lines.join('\n'), delimiter) : splitTyped(lines);
  if (typeof split === 'string') return split;
  const size = widthOf(split.flat()) * Math.max(50, split.flat().length);
  if (size > 50 * (MOST_ROWS + 2)) return TOO_MANY;

  let next = 1;
  const rows = split.flatMap((some) => {
    const line = next;
    next += some.join('').split('\n').length;
    // A dash alone stands for nothing.
    const tidy = (cell: string): string =>
      cell
        .slice(0, 200)
        .replace(/^[ :\-–—]+$|\s+/g, ' ')
        .trim();
    return some.map((row) =>
      row.map(tidy).map((text) => ({ text, line, value: valueOf(text, pool) })),
    );
  });
  return { rows, typed: !delimiter || /\d, \d+, \d/.test(whole) };
}
