import { joinDice, UNITS, valueOf } from './cells';

const TIMES = ['none', 'once', 'twice'];
const TITLE =
  /^(?!.*\d\W+\d+$).{0,99}\b(results?|experiment|lesson|waits|waiting|maths|year|each|sums|counts)\b|\p{L}.* \d\d?(\.\d\d?\.|\/\d\d?\/20)\d\d+$/iu;
const SENTENCE = /^(?!.*: *\d)(?=.* (?!and |l+\b)\p{Ll}{2})\S+ \S+ \S+ \S/u;
/** Totals with their counts, or dice, several to a line: "2: 1, 3: 4" or "3 + 4, 6 + 6". */
const PAIRS = /^\D*(\d+ ?[-–:=+(x×] ?\d+\)?([ ,;]+|\.?$)){2,}$/;

/** What may join two cells, as in "3 and 4", "Owls-14" or "2 -1". Elsewhere, "-1" is negative. */
const JOINS = /(\d) ?(?:and|[+x×]) ?(?=\d)|([^\s,;])[-–—](?= ?\d)|^(\d+) [-–—](?=\d+$)/g;

/** In "Pair 1" or "got a 12" the number is no result, as it is in "Red team 14" or "Pair 2 3 4…". */
const LABEL = String.raw`(?:pair|team|group|table|class|year|die|throw|roll|go) (?!2 3 4 5 6 7 8 )\d+\w*`;
const WORD = String.raw`(?:to|for|until|double|(?:for|g[eo]t) an?|to (?:get|roll|throw)(?: an?)?) \d+|(?:\d+(?:st|nd|rd|th) ?)?\p{L}[^\s,;:=]*|&`;
/** Words, tally marks or a number. */
const TOKEN = new RegExp(
  String.raw`^(?=[^:=]{0,99}\p{L})[^:=]{1,99}(?=[:=] )|(?:${LABEL}(?: ${LABEL})*|${WORD})(?: (?:${WORD}))*|[|/\\卌][|/\\卌 ]*|[^\s,;:=\d]{0,9}\d[^\s,;:=]*|\?+`,
  'giu',
);

const isValue = (token: string = ''): boolean =>
  !Number.isNaN(valueOf(token)) || /^[\d?](?!.* )/.test(token);

/** A name, perhaps empty, and then the values. A line may hold several such rows. */
function rowsIn(line: string): string[][] {
  const paired = PAIRS.test(line);
  const plain = line
    .replace(UNITS, '$1')
    // The bullet or number of an item in a list: "1. Owls 14".
    .replace(/^[•*–-] (?=\p{L})|^\d+[.)] (?=\p{Lu}\p{Ll}.*\d)/u, '')
    // A comma parts numbers, except in a lone "12,0".
    .replace(/^([^,]*\d),00?$/, '$1')
    .replace(/^(total|sum|score)( of)? (?=\d+\D+\d+\D*$)/i, '')
    .replace(/\b(none|once|twice)\b/g, (word) => `${TIMES.indexOf(word)}`)
    .replace(/^\[.*?\]|["!]/g, ' ')
    .replace(JOINS, '$1$2$3 ');
  const tokens = plain.match(TOKEN) ?? [];
  const name = tokens.find((token) => !isValue(token)) ?? '';
  // A word in the midst of a list may be a slip, and stays to be named.
  const isAmid = (at: number): boolean =>
    at > 1 && isValue(tokens[at - 1]) && isValue(tokens[at + 1]);
  const values = tokens.filter((token, at) => isValue(token) || (token !== name && isAmid(at)));
  const alternates = tokens[3] && tokens.every((token, at) => isValue(token) === (at % 2 === 1));
  if (alternates) return tokens.flatMap((value, at) => (at % 2 ? [[tokens[at - 1]!, value]] : []));
  if (!paired) return [[name, ...values]];
  return values.flatMap((value, at) => (at % 2 ? [[name, values[at - 1]!, value]] : []));
}

/** The rows on each line. Above the first results, a line is a heading for each column, or a title. */
export function splitTyped(lines: readonly string[]): string[][][] {
  const rows = lines.map(joinDice).map(rowsIn);
  // Among bare numbers, a sentence is a title or a remark, even with a number in it.
  const filled = rows.map(([row]) => row!).filter((row) => row[1]);
  const isBare = filled.filter(([name]) => name).length * 3 <= filled.length;
  const isRemark = (at: number): boolean =>
    isBare && !!rows[at]![0]![0] && !rows[at]![0]![3] && SENTENCE.test(lines[at]!);
  const isTitle = (at: number): boolean =>
    isRemark(at) || (TITLE.test(lines[at]!) && at < lines.length - 1);
  const top = rows.findIndex(([row], at) => row![1] && !isTitle(at));
  const start = rows.some(([row], at) => at >= top && row![0] && !isRemark(at)) ? 0 : 1;
  return rows.map((some, at) => {
    if (at > top && isRemark(at)) return [[lines[at]!]];
    if (at >= top) return some.map((row) => row.slice(start));
    const words = ['', ...(lines[at]!.match(/[^\s,;]+( \d+\b)?/g) ?? [])];
    const spare = words.length - rows[top]![0]!.length;
    if (spare === 1 && rows[top]![0]![0]) return [words.slice(1)];
    return [spare === 0 ? words.slice(start) : [lines[at]!]];
  });
}
