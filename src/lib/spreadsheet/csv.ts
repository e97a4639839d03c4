import Papa from 'papaparse';

/** A spreadsheet runs text that starts like this as a formula, unless an apostrophe comes first. */
export const FORMULA = /^'*\s*[=+\-@]/;

/** The byte-order mark tells Excel that names are in UTF-8. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  // Quoted, so that a spreadsheet that splits at semicolons finds no formula after one.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return `\uFEFF${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
