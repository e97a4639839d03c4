import { isWithin, type Range } from '@lib/rules';
import { capitalise, formatNumber } from '@lib/text';

const NUMBER = /^[-+−]?\d+([.,]\d+)*(e[-+]?\d+)?$/i;

export function isNumeric(cell: string): boolean {
  return NUMBER.test(cell);
}

export function isText(cell: string): boolean {
  return cell !== '' && !isNumeric(cell);
}

export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

export interface Quantity {
  readonly noun: string;
  readonly range: Range;
}

/** The whole number in a cell, or else a sentence on why there is none. */
export function readCell(cell: string, { noun, range }: Quantity): number | string {
  if (cell === '') return `the ${noun} is missing.`;
  if (!isNumeric(cell)) return `${quote(cell)} is not a number.`;
  if (/^[1-9]\d{0,2}([.,]\d{3})+$/.test(cell)) {
    return `${quote(cell)} could be thousands or a decimal. Write it with digits only.`;
  }
  const value = Number(cell.replace(',', '.').replace('−', '-'));
  if (!Number.isInteger(value)) return `${quote(cell)} is not a whole number.`;
  if (isWithin(value, range)) return Math.abs(value);
  const bounds = `${formatNumber(range.min)} to ${formatNumber(range.max)}`;
  const hint = noun === 'wait' && value === 0 ? ', and count the throw that hits' : '';
  return `a ${noun} of ${value} is impossible here. ${capitalise(noun)}s run from ${bounds}${hint}.`;
}
