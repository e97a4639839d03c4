import { ADDENDS, nameFact } from '@lib/addition';
import { withPlainFigures } from '@lib/language';
import { totalOf } from '@lib/rules';
import { MOST } from './own-lesson';

export interface TypedSum {
  readonly addends: readonly number[];
  /** The total is given, and the second number is asked. */
  readonly missing: boolean;
}

export function writeSum({ addends, missing }: TypedSum): string {
  return missing ? `${addends[0]} + ? = ${totalOf(addends)}` : nameFact(addends);
}

const TOO_BIG = `The dice go from 0 to ${ADDENDS.at(-1)}.`;

/** One sum with no spaces in it, or why it cannot be asked. */
function readOne(text: string): TypedSum | string {
  const [, whole, part] = /^(\d+)-(\d+)(?:=.*)?$/.exec(text) ?? [];
  if (whole) return `Write a take-away as a missing number: ${part} + ? = ${whole}.`;
  const sides = text.split('=');
  const [parts = '', total = ''] = sides[1]?.includes('+') ? sides.reverse() : sides;
  const terms = parts.split('+');
  const known = terms.filter((term) => /^\d+$/.test(term)).map(Number);
  const blanks = terms.filter((term) => /^\??$/.test(term)).length;
  const given = /^\d+$/.test(total) ? Number(total) : undefined;
  const wellFormed =
    sides.length <= 2 &&
    /^(\d*|\?)$/.test(total) &&
    known.length + blanks === terms.length &&
    (blanks === 0
      ? terms.length === 2 || terms.length === 3
      : blanks === 1 && terms.length === 2 && given !== undefined);
  if (!wellFormed) return 'Write it like 8 + 5, or 8 + ? = 13.';

  const addends = blanks ? [known[0]!, given! - known[0]!] : known;
  if (addends[1]! < 0) return `${known[0]} is already more than ${given}.`;
  if (!addends.every((each) => ADDENDS.includes(each))) return TOO_BIG;
  if (given !== undefined && given !== totalOf(addends))
    return `${nameFact(addends)} makes ${totalOf(addends)}.`;
  return { addends, missing: blanks > 0 };
}

export function readSum(written: string): TypedSum | undefined {
  const sum = readOne(written.replaceAll(' ', ''));
  return typeof sum === 'string' ? undefined : sum;
}

export interface TypedSums {
  /** Those that could be read, as `writeSum` writes them, each once. */
  readonly sums: string[];
  readonly problems: string[];
  /** What will be asked in another form than it was typed in. */
  readonly remarks: string[];
}

/** Sums as a teacher types or pastes them: "8+5, 7 + 6", "8 + ? = 13", or one to a line. */
export function readTypedSums(typed: string, mostAddends: number = 3): TypedSums {
  const items = withPlainFigures(typed)
    .replace(/[?_□☐▢◻⬜…]+|\.{3,}|\[ *\]|\( *\)/g, '?')
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .replace(/^ *[-•*] +/gm, '')
    .replace(/plus|add/gi, '+')
    .replace(/[ \t]+/g, ' ')
    // "8 + 5 = 7 + 6 =" is two questions.
    .replace(/(\+ ?\d+ ?=) (?=\d+ ?\+)/g, '$1,')
    .replace(/ ?([+=-]) ?/g, '$1')
    .split(/[,;\s]+/)
    // The numbers and letters of a list, and the word before its last item.
    .filter((item) => !/^(and|&|\(?(\d+|[a-z])[.)]|\.)?$/i.test(item))
    .map((item) => item.replace(/\.$/, ''));

  const sums = new Set<string>();
  const [problems, remarks]: [string[], string[]] = [[], []];
  for (const item of items) {
    const read = readOne(item);
    const tooLong = typeof read !== 'string' && read.addends.length > mostAddends;
    const sum = tooLong ? 'This activity takes two numbers.' : read;
    const shown = item.slice(0, 24).replace(/[+=-]/g, ' $& ').trim();
    if (typeof sum === 'string') problems.push(`“${shown}” is left out. ${sum}`);
    else {
      sums.add(writeSum(sum));
      if (/(^|=)\??\+/.test(item)) remarks.push(`${shown} is asked as ${writeSum(sum)}.`);
    }
  }
  if (sums.size > MOST.sums) problems.push(`Only the first ${MOST.sums} sums are used.`);
  return { sums: [...sums].slice(0, MOST.sums), problems, remarks };
}
