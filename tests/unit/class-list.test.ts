import { expect, test } from 'vitest';
import { CLASS_LIST, inPlaces } from '@lib/practice-records';
import { readTable } from '@lib/spreadsheet';
import lists from '../fixtures/class-lists.json';
import { pressesTo } from './sheets';

const namesIn = ({ items }) => inPlaces(items);
const read = (text, answer) => readTable(CLASS_LIST, text, answer);

test.each(lists)('$about', ({ text, names, plain }) => {
  const isRight = (reading) => String(namesIn(reading)) === String(names);
  expect(!!read(text).question || isRight(read(text))).toBe(true);
  expect(pressesTo(CLASS_LIST, text, isRight)).toBeLessThanOrEqual(plain ? 0 : 3);
});

test.each([
  ['Ada\r\nBen\r\n\r\nCy\r\n\r\n', ['Ada', 'Ben', 'Cy']],
  ['No.\tFirst name\tSurname\n1\tAda\tL\n3\tCy\tT', ['Ada L', '', 'Cy T']],
  ['1. Ada\n2) Ben\n3 Zoë', ['Ada', 'Ben', 'Zoë']],
  ['Oak class\n"No","Child","Notes"\n"1.0","Ada"\n"2.0","Ben",', ['Ada', 'Ben']],
  ['3. Ada\n1. Ben\n2. Cy', ['Ben', 'Cy', 'Ada']],
  ['SURNAME;FORENAME;TEACHER NAME\nHolt;Mira;Jo Day', ['Mira Holt']],
  ['Year 1 register\nAda\nBen', ['Ada', 'Ben']],
  ['Name\n"Holt, Mira"\n"Vale, Tobin"', ['Mira Holt', 'Tobin Vale']],
  ['Name of Student,Mon,Tue,Wed\nAnna de Vries,/,N,L', ['Anna de Vries']],
  ['student.lastName,student.firstName\nHolt,Mira', ['Mira Holt']],
  ['', []],
])('%j is plainly %j', (text, names) => {
  expect([read(text).question, namesIn(read(text))]).toEqual([undefined, names]);
});

test.each([
  'Ada, Ben, Cy',
  'Holt, Mira\nVale, Tobin',
  'mholt,plum42,Mira Holt\ntvale,pear17,Tobin Vale',
  'Mira Holt plum42\nTobin Vale pear17',
  'Mrs Day\nMira\nTobin',
  'Mira Holt SEN\nTobin Vale',
  'Mira banana\nTobin tiger',
  'Mira & Tobin\nIsla & Ada',
  'Child,Name,Phone\nMira Holt,Dana Holt,01234',
  'Hedgehogs\n\nMira\nTobin\nIsla',
  'Girls\nMira\nIsla\nBoys\nTobin',
  'Name\nMira\nTobin\nTotal: 2',
  'Name,Role\nJo Day,Teacher\nMira Holt,Student',
  'Legal forename,Preferred forename,Surname\nMirabel,Mira,Holt',
  'Name\nMira Holt\nTobin Vale\nMira Holt',
])('%j is asked about', (text) => expect(read(text).question).toBeDefined());

test('a column of passwords cannot be ticked', () => {
  const answer = { columns: { 1: true }, confirmed: true };
  expect(namesIn(read('Name,Password\nMira,plum\nTobin,pear', answer))).toEqual(['Mira', 'Tobin']);
});

test('whatever follows a name in its cell is asked about, and never kept', () => {
  const text = 'Mira - banana\nTobin Vale (nut allergy)\nIsla plum42\nAda <ada@school.example>';
  expect(read(text).question).toBe('ticks');
  expect(namesIn(read(text, { confirmed: true }))).toEqual(['Mira', 'Tobin Vale', 'Isla', 'Ada']);
});
