import { isWithin, sum, TOTALS } from '@lib/rules';
import { isMarks, mostly, RANGES, type Noun } from './cells';
import { firstOf, type Column } from './columns';
import { textOf } from './grid';
import { headsTotals, needIn } from './headings';

type Columns = readonly Column[];

/** What to call a way of reading, and the columns to which it gives each role. */
export type Way = readonly [label: string, roles: Record<string, Columns>];

const POOLED = /^(whole |our )?class( \w+)?$|^(total|all|altogether)$/i;

const ofKind = (some: Columns, kinds: RegExp): Columns =>
  some.filter(({ kind }) => kinds.test(kind));
const filled = (some: Columns): Columns => some.filter(({ numbers }) => numbers.length > 0);
const valuesAmong = (all: Columns): Columns => all.filter(({ role }) => role === 'values');

function fits(columns: Columns, noun: Noun): boolean {
  const numbers = columns.flatMap((column) => column.numbers);
  return mostly(numbers, (value) => isWithin(value, RANGES[noun]));
}

/** Digits are trusted before tally marks. */
function withCounts(noun: 'total' | 'wait', subjects: Columns, counts: Columns): Way {
  const digits = filled(counts).filter(({ cells }) => !cells.some(isMarks));
  const frequency = firstOf(ofKind(digits, /^(?!tally)/), digits, filled(counts), counts);
  return [`Each ${noun}, then how many times it came up`, { [noun]: subjects, frequency }];
}

/** A column for the whole class, unless it is just the sum of the others, may be the one meant. */
function totalsWithCounts(total: Columns, counts: Columns): Way[] {
  const pooled = filled(counts).filter(({ heading }, at) => at > 0 && POOLED.test(heading.text));
  const own = counts.filter((column) => !pooled.includes(column));
  const only = (one: Column): Way => [`Only “${one.heading.text}”`, { total, frequency: [one] }];
  return [withCounts('total', total, own), ...pooled.map(only)];
}

/** Each run of eleven columns, blank ones included, that leaves out the fewest numbers. */
export function elevenCounts(all: Columns, length: number = TOTALS.length): Way[] {
  const values = valuesAmong(all);
  if (values.length < 7 || values.length > 13) return [];
  const isFree = ({ at, role, cells }: Column): boolean =>
    (at >= values[0]!.at && at <= values.at(-1)!.at) || role === 'numbering' || !textOf(cells);
  const starts = all.slice(0, values[0]!.at + 3);
  const runs = starts.map(({ at }) => all.slice(at, at + length).filter(isFree));
  const held = runs.map((run) => (run.length < length ? -1 : valuesAmong(run).length));
  const best = runs.filter((_, at) => held[at] === Math.max(0, ...held));
  return best.map((run) => [
    `Counts of 2 to 12, ${best[1] ? `from position ${run[0]!.at + 1}` : 'in order'}`,
    Object.fromEntries(run.map((column, at) => [TOTALS[at], [column]])),
  ]);
}

/** Unless headings settle it, the ways that fit. `downwards` are counts read down the rows. */
export function proposeTotals(all: Columns, downwards: readonly Way[]): readonly Way[] {
  const values = valuesAmong(all);
  const [first, ...rest] = values;
  // Headings from 1 upwards number the throws, if that is what lies under them.
  const thrown = first?.heading.value === 1 && fits([first], 'total') && fits(values, 'total');
  if (headsTotals(all.map(({ heading }) => heading)) && !thrown) {
    const totalOf = ({ at, role, heading }: Column): number =>
      role === 'values' && !heading.text ? Number(all[at + 1]?.heading.value) - 1 : heading.value;
    const headed = all.filter((column) => totalOf(column) > 0);
    return [['Counts', Object.fromEntries(headed.map((column) => [totalOf(column), [column]]))]];
  }
  if (!first) return [['Nothing', {}]];

  const pair = rest.length === 1 ? ofKind(values, /^$|numbering/) : [];
  const die = firstOf(ofKind(values, /die/), pair);
  const dice: Way[] = die[1] && fits(die, 'die') ? [['The two dice of each throw', { die }]] : [];
  const steps = first.numbers.slice(1).map((value, at) => Math.abs(value - first.numbers[at]!));
  const inOrder = steps.length > (rest[1] ? 7 : 1) && mostly(steps, (step) => step === 1);
  if (dice[0] && die[0]!.kind === 'die' && !(inOrder && first.kind === 'total')) return dice;

  const counted = ofKind(values, /frequency|tally|count|wait/);
  const named = ofKind(values, /total/);
  const others = values.filter((column) => !counted.includes(column));
  const before = others.filter((column) => counted.includes(values[values.indexOf(column) + 1]!));
  const subjects = firstOf(ofKind(before, /total/), inOrder ? [first] : named.slice(0, 1), before);
  const tallies = inOrder && !filled(counted)[0] ? rest : counted;
  if (counted[0] && subjects[0]) return totalsWithCounts(subjects, tallies);

  const distinct = new Set(first.numbers).size > steps.length * 0.8 + 1 && fits([first], 'total');
  const table = totalsWithCounts([first], rest);
  const sure = inOrder || (distinct && first === named[0] && !named[1]);
  if (rest[0] && sure) return [...table, ...(rest[1] ? [] : dice)];

  const throws: Way = ['The total of each throw', { total: firstOf(named, values) }];
  const possible = fits(firstOf(named, values), 'total');
  const couldCount = distinct && pair[1] && all.every(({ role }) => role !== 'numbering');
  if (couldCount) return [...table, ...(dice[0] ? dice : possible ? [throws] : [])];
  const counts = named[0] && !rest[8] ? [] : [...elevenCounts(all), ...downwards];

  // Throws average 7, whereas a pair's counts are smaller, and may be left blank.
  const seen = values.flatMap(({ numbers }) => numbers);
  const likeThrows = possible && sum(seen) / seen.length > 5;
  if (likeThrows && (rest.length > 10 || steps.length > 10)) return [throws];
  if (!counts[0]) return [...(likeThrows ? [] : elevenCounts(all, 10)), dice[0] ?? throws];
  const either = likeThrows || (seen.length % 11 === 0 && seen.every((n) => TOTALS.includes(n)));
  return either && !counted[0] ? [...counts, throws] : counts;
}

/** The ways that fit, for waits for `need`. */
export function proposeWaits(all: Columns, need: number): readonly Way[] {
  const values = valuesAmong(all).filter(({ heading }) => (needIn(heading) ?? need) === need);
  const counts = filled(ofKind(values, /frequency|tally|count/));
  // “Wait” may head the numbers 1, 2, 3… of the waits, as on the tally sheet.
  const headed = ofKind(values, /wait/);
  const titles = headed.map(({ heading }) => heading.text).join();
  const isBare = /^wait( (no\.?|number|#),|,(?!wait[ \d]*(,|$)))/i.test(titles);
  const named = headed.slice(Number(isBare && headed[0]!.numbers.every((n, i) => n === i + 1)));
  const unnamed = values.filter((column) => !counts.includes(column));
  const wait = firstOf(named, unnamed, counts.slice(-1));
  const every: Way = [wait[1] ? 'They are all waits' : 'One wait on each line', { wait }];
  const hasNames = all.some(({ role }) => role === 'name');
  // Beside a pair's own wait, a tally is only how they counted it.
  const others = counts.filter(
    ({ kind, at }) => kind !== 'tally' || (!hasNames && at > wait[0]!.at),
  );
  const table = withCounts('wait', wait.slice(-1), others);
  if (others[0] && unnamed[0]) return ofKind(others, /count/)[0] ? [table, every] : [table];

  const headings = new Set(wait.map(({ heading }) => heading.text));
  const stems = new Set([...headings].map((text) => text.replace(/\d.*|\b\w$/, '')));
  const alike = headings.size === wait.length && (stems.size === 1 || !hasNames || named[0]);
  const even = wait.every(({ cells, numbers }) => cells[1] && numbers.length === cells.length);
  if (alike || !even || wait.length > (headings.has('') ? 2 : 4)) return [every];
  const nameOf = ({ heading, at }: Column): string =>
    `${heading.text.replace(/.+/, '“$&” in ')}column ${at + 1}`;
  const each = wait.map((column): Way => [`Only ${nameOf(column)}`, { wait: [column] }]);
  return [every, ...each, ...(hasNames ? [] : [withCounts('wait', [wait[0]!], [wait[1]!])])];
}
