type Cell = string | number;

/** A spreadsheet runs text that starts like this as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*\s*[=+\-@]/;

function writeCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  // Semicolons too, or a spreadsheet that splits at them could find a formula after one.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Puts an apostrophe in front, unless `toCsv` is going to. */
export function markAsText(text: string): string {
  return FORMULA.test(text) ? text : `'${text}`;
}

/** The byte-order mark tells Excel that names are in UTF-8. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('')}`;
}
