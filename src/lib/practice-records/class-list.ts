import { withPlainDigits } from '@lib/language';
// Reads a class list. Only the ticked name columns ever leave this file.
import * as table from '@lib/spreadsheet';
import {
  cellAt,
  columnsOf,
  filledIn,
  type Doubt,
  type Proposal,
  type Reader,
  type Row,
  type Sheet,
} from '@lib/spreadsheet';
import { MOST_PUPILS, tidyName } from '@lib/practice';
import type { Listed } from './draft';

/** `rows` has a pupil on each line, in one column or several. `cells` has one in every cell. */
export type ListLayout = 'rows' | 'cells';

/** The first that matches a heading is meant. */
const KINDS = {
  secret:
    /pass(word|code|phrase)?\b|\bpin\b|user ?(name|id)|log ?(in|on)|e-?mail|account|screen ?name/,
  other:
    /\b(teacher|tutor|parent|guardian|carer|mother|father|contact|school|class|course|group|section|form|house|file|middle|nick\w*|id|upn|type|role|status|gender|sex|dob|birth\w*|age|year|grade|notes?|points?)\b|\w (number|no|code|ref)\b/,
  number: /^(no|number|#|nr|register|roll)$/,
  first:
    /^(\w+ )*((first|given|christian|chosen|fore) ?names?|preferred name|known as)$|^(first|prénom|nombre|imię|vorname)$/,
  last: /^(\w+ )*((last|family|sur) ?names?)$|^(last|apellidos?|nazwisko|nachname)$/,
  full: /\bnames?$|^names? of (the )?(pupil|student|child)\w*$|^last first$|^(full|display|student|pupil)name$|^(nom|nome|الاسم)$/,
  person: /^(pupils?|students?|child|children|learners?)$/,
};
type Kind = keyof typeof KINDS | undefined;

function kindOf(heading: string): Kind {
  const plain = heading
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\(.*\)|\[.*\]|['’]s?\b|[:*]/g, '')
    .replace(/[._\s]+/g, ' ')
    .trim();
  if (
    /^(last|sur|family).*[,/&].*(first|fore|given)|^(first|fore).*(and|&).*(last|sur)/.test(plain)
  )
    return 'full';
  return (Object.keys(KINDS) as NonNullable<Kind>[]).find((kind) => KINDS[kind].test(plain));
}

const NAME_KINDS: readonly Kind[] = ['first', 'last', 'full', 'person'];
const TITLE =
  /\b(class|register|list|roster|year \d|grade \d|room \d|school|primary|infants?|elementary|academy|reception|kindergarten|term)\b|^y\d\b|^\d[a-z]+$/i;
const NOT_A_PUPIL =
  /\b(mr|mrs|ms|miss|dr|mx|teachers?|assistant|staff|totals?|average|boys|girls|pupils|students?|children|names?|points|possible|absent|test|group|table|confidential|printed|exported|generated|page \d)\b/i;
const NOT_ON_ROLL =
  /^(teacher|staff|admin\w*|instructor|ta|parent|left|leaver|withdrawn|inactive)$/i;

const isNumber = (cell: string): boolean => /^\p{Nd}+(\.0+)?[.)]?$/u.test(cell);
/** What follows a name in its cell: a note in brackets or after a dash, an address, a password. */
const AFTER_NAME = /\s*([([]|\s[-–—]\s|\S*[\p{Nd}@]).*$/u;
const nameIn = (cell: string): string => cell.replace(AFTER_NAME, '');
const isName = (cell: string): boolean => /\p{L}/u.test(cell) && nameIn(cell) === cell;
const PARTICLE = /^(d[aeiou]s?|de[lnr]|della|v[ao]n|te[nr]?|l[ae]|[ae]l|bint?i?|ibn|y|e)$/;

/** A word that is written unlike the rest of a name, as in "Mira Holt SEN" or "Mira banana". */
function hasOddWord(name: string): boolean {
  const words = name.split(' ');
  const styleOf = (word: string): string =>
    /^(?![IV]+$)\p{Lu}{2,}$/u.test(word)
      ? 'upper'
      : /^\p{Ll}+$/u.test(word) && !PARTICLE.test(word)
        ? 'lower'
        : '';
  const last = styleOf(words.at(-1)!);
  return (
    (!styleOf(words[0]!) && (last === 'lower' || (last === 'upper' && words.length > 2))) ||
    /^\p{Lu}{2}$|&| and /u.test(name)
  );
}
const textOf = (row: Row): string => row.typed ?? filledIn(row).join(' ');

/** The place of the headings, or -1, and of the first row that is neither those nor a title. */
function topOf({ rows }: Sheet): { head: number; start: number; kinds: Kind[] } {
  const kindsIn = (row: Row): Kind[] => row.cells.map((cell) => (cell ? kindOf(cell) : undefined));
  const scores = rows.slice(0, 12).map((row) => {
    const kinds = kindsIn(row).filter(Boolean);
    // A pupil's row may hold such a word too, as in "Student" under "Role".
    const heads = kinds.some((kind) => NAME_KINDS.includes(kind)) || kinds.length > 1;
    const plainly = kinds.some((kind) => kind !== 'person' && NAME_KINDS.includes(kind));
    return plainly || (heads && 2 * kinds.length >= Math.min(4, filledIn(row).length))
      ? kinds.length
      : 0;
  });
  const head = scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1;
  const first = rows.findIndex(
    (row) => !(TITLE.test(textOf(row)) && (row.typed || filledIn(row).length === 1)),
  );
  return {
    head,
    start: head >= 0 ? head + 1 : Math.max(0, first),
    kinds: head >= 0 ? kindsIn(rows[head]!) : [],
  };
}

/** The columns that headings call names, and whether they leave no choice. */
function namedColumns(
  kinds: readonly Kind[],
  isWordy: (column: number) => boolean,
): { columns: number[]; sure: boolean } {
  const [first, last, full, person] = NAME_KINDS.map((kind) =>
    kinds.flatMap((each, at) => (each === kind ? at : [])),
  ) as [number[], number[], number[], number[]];
  // Beside "Child", a column called "Name" may be a parent's.
  const whole = full.length > 0 ? [...person.filter(isWordy), ...full] : person;
  const parts =
    first.length > 0 && last.length > 0
      ? [first, last]
      : whole.length > 0
        ? [whole, last]
        : [first, last];
  const used = parts.filter(({ length }) => length > 0);
  return {
    columns: used.map(([at]) => at!),
    sure: used.every(({ length }) => length === 1) && parts[0]!.length > 0,
  };
}

const MORE_THAN_A_NAME = 'holds more than a name. Only the name is kept.';

function rowDoubt(
  row: Row,
  names: readonly string[],
  body: readonly Row[],
  width: number,
): string | undefined {
  const name = names.join(' ');
  if (!name) return filledIn(row).some((cell) => !isNumber(cell)) ? 'has no name.' : undefined;
  const bare = names.map(nameIn).join(' ');
  if (
    bare.includes(':') ||
    NOT_A_PUPIL.test(bare) ||
    TITLE.test(name.replace(/\S*@.*/, '')) ||
    row.cells.some((cell) => NOT_ON_ROLL.test(cell))
  )
    return 'may not be a pupil.';
  if (!names.every(isName)) return MORE_THAN_A_NAME;
  if (names.some(hasOddWord)) return 'may hold more than one name, or something else.';

  if (row.cells.slice(width).some(Boolean)) return 'has more cells than there are headings.';
  const rest = body.slice(0, 9).filter((each) => each !== row);
  if (rest.length > 1 && rest.every((each) => filledIn(each).length > filledIn(row).length + 1))
    return 'is emptier than the others.';
  const wordsIn = (each: Row): number => textOf(each).split(' ').length;
  const apart =
    (body[1]?.afterGap && !body[2]?.afterGap) ||
    rest.every((each) => wordsIn(each) > 1 && wordsIn(row) === 1);
  return row === body[0] && width === Infinity && rest.length > 1 && apart
    ? 'may be a title.'
    : undefined;
}

function propose(sheet: Sheet, chosen?: ListLayout): Proposal<ListLayout> | undefined {
  const { head, start, kinds } = topOf(sheet);
  const body = sheet.rows.slice(start);
  const cellsIn = (at: number): string[] => body.map((row) => cellAt(row, at)).filter(Boolean);
  const barred = columnsOf(sheet).filter((at) => kinds[at] === 'secret');
  const wordy = columnsOf(sheet).filter(
    (at) => !barred.includes(at) && cellsIn(at).some((cell) => /\p{L}/u.test(cell)),
  );
  const headed = namedColumns(kinds, (at) => cellsIn(at).every(isName));
  const oneALine =
    wordy.length === 1 &&
    head < 0 &&
    body.every((row) => !row.cells.slice(wordy[0]! + 1).some(Boolean));
  const layout = chosen ?? (headed.columns.length > 0 || oneALine ? 'rows' : undefined);
  if (!layout) return undefined;

  const likely = wordy.filter(
    (at) =>
      !kinds[at] &&
      2 *
        cellsIn(at).filter((cell) => isName(cell.replace(/ ?<.*/, '')) && cell.length > 1).length >
        cellsIn(at).length,
  );
  const byHeadings = layout === 'rows' && headed.columns.length > 0;
  const columns = byHeadings
    ? headed.columns
    : oneALine
      ? wordy
      : layout === 'rows'
        ? likely.slice(0, 2)
        : wordy;
  const general = (byHeadings ? !headed.sure : !oneALine)
    ? [{ text: 'Tick only the columns that hold the pupils’ names.' }]
    : [];
  const above = sheet.rows
    .slice(0, Math.max(0, head))
    .flatMap((row, at) =>
      at > 0 &&
      sheet.width === 1 &&
      isName(textOf(row)) &&
      !TITLE.test(textOf(row)) &&
      !NOT_A_PUPIL.test(textOf(row))
        ? { row: at, text: `${table.nameRow(row)} is above the heading, and is left out.` }
        : [],
    );
  const seen = new Set<string>();
  const rows = body.flatMap((row, place): Doubt[] => {
    const names = columns.map((at) => cellAt(row, at)).filter(Boolean);
    const again = names.join(' ').includes(' ') && seen.has(names.join());
    seen.add(names.join());
    const doubt = again
      ? 'is listed twice.'
      : rowDoubt(row, names, body, head < 0 ? Infinity : kinds.length);
    return doubt ? [{ row: start + place, text: `${table.nameRow(row)} ${doubt}` }] : [];
  });
  const doubted = new Set(
    rows.filter(({ text }) => !text.endsWith(MORE_THAN_A_NAME)).map(({ row }) => row),
  );
  return {
    layout,
    barred,
    rows: sheet.rows.map((_, at) => at >= start && (!doubted.has(at) || layout === 'cells')),
    columns: columnsOf(sheet).map((at) => columns.includes(at)),
    doubts: [...general, ...above, ...rows],
  };
}

/** "Holt, Mira" is Mira Holt. */
const forenameFirst = (name: string): string =>
  tidyName(name.replace(/^([^,]+), ?([^,]+)$/, '$2 $1'));

export const CLASS_LIST: Reader<ListLayout, Listed> = {
  layouts: ['rows', 'cells'],
  propose,
  read(sheet, { layout, rows, columns }) {
    const { kinds } = topOf(sheet);
    const used = table
      .ticked(columns)
      .sort((one, other) => Number(kinds[one] === 'last') - Number(kinds[other] === 'last'));
    const lines = table.ticked(rows).map((at) => sheet.rows[at]!);
    const cellsOf = (row: Row): string[] =>
      used.map((at) => nameIn(cellAt(row, at))).filter(Boolean);
    if (layout === 'cells')
      return {
        items: lines.flatMap(cellsOf).map((name) => ({ name: forenameFirst(name) })),
        faults: [],
      };

    const named = lines.filter((row) => cellsOf(row).length > 0);
    const column = kinds.length > 0 ? kinds.indexOf('number') : 0;
    const numbers = named.map((row) =>
      isNumber(cellAt(row, column)) ? parseInt(withPlainDigits(cellAt(row, column))) : NaN,
    );
    const arePlaces =
      numbers.includes(1) &&
      new Set(numbers).size === named.length &&
      numbers.every((each) => each >= 1 && each <= MOST_PUPILS);
    const items = named.map((row, at) => ({
      name: forenameFirst(cellsOf(row).join(row.typed && kinds.length === 0 ? ', ' : ' ')),
      number: arePlaces ? numbers[at] : undefined,
    }));
    return { items, faults: [] };
  },
};

export const blankClassList = (): string => table.toCsv([['First name', 'Last name']]);
