import { numbersFrom, TOTALS } from '@lib/rules';
import { firstOf, type Column, type Way } from './columns';
import { headsTotals, nameColumn, needIn } from './headings';
import { likeliest, mayBeWaits } from './weigh';

const ofKind = (some: Column[], kinds: RegExp): Column[] =>
  some.filter(({ kind }) => kinds.test(kind));
const valuesAmong = (all: Column[]): Column[] => all.filter(({ role }) => role === 'values');
const table = (all: Column[], noun: string, subjects: Column[], frequency: Column[]): Way => ({
  all,
  label: `Each ${noun}, then how many times it came up`,
  roles: { [noun]: subjects, frequency },
});

/** Each run of eleven columns that holds the most values. A blank 2 or 12 may have been cut off. */
export function elevenCounts(all: Column[]): Way[] {
  const values = valuesAmong(all);
  if (!values[0] || values.length > 14) return [];
  const starts = numbersFrom(values[0].at - 7, values[0].at + 3);
  const isFree = (column?: Column): boolean => !!column && column.role !== 'name';
  const runs = starts.map((start) =>
    TOTALS.flatMap((total, at) => (isFree(all[start + at]) ? { total, ...all[start + at]! } : [])),
  );
  const worth = runs.map((run) => (run[7] ? valuesAmong(run).length * 2 + run.length : 0));
  const best = runs.filter((_, at) => worth[at] === Math.max(1, ...worth));
  return best.map((run) => {
    const where = best[1] && run[10] ? `, from position ${run[0]!.at + 1}` : '';
    const roles = Object.fromEntries(run.map(({ total, at }) => [total, [all[at]!]]));
    return { all, label: `Counts of ${run[0]!.total} to ${run.at(-1)!.total}${where}`, roles };
  });
}

/** Counts under the totals. A spoilt heading is known by its place among the others. */
function countsByHeading(all: Column[]): Way {
  const named = all.map(({ heading }) => heading.value);
  const sound = all.filter(({ at }) => TOTALS.includes(named[at]!));
  const totalOf = ({ at, kind, numbers }: Column): number | undefined =>
    named[at] ||
    [sound[0]!, sound.at(-1)!]
      .map((end) => end.heading.value + at - end.at)
      .find((total) => !kind && numbers.length && TOTALS.includes(total) && !named.includes(total));
  const headed = all.filter(totalOf).map((column) => [totalOf(column), [column]]);
  return { all, label: 'Counts', roles: Object.fromEntries(headed) };
}

/** Headings may settle it. If not, each shape is weighed, with counts written `downwards`. */
export function proposeTotals(all: Column[], downwards: readonly Way[]): Way[] {
  const values = valuesAmong(all);
  // Headings from 1 upwards number the throws under them, or the pairs beside a column of totals.
  const thrown = values[0]?.heading.value === 1 && values[0].numbers.some((value) => value > 1);
  const numbered = thrown || (values[1]?.heading.value === 1 && headsTotals(values[0]!.cells));
  if (headsTotals(all.map(({ heading }) => heading)) && !numbered) return [countsByHeading(all)];

  const counted = ofKind(values, /frequency|tally|count|wait/);
  const others = ofKind(values, /^(?!frequency|tally|count|wait)/);
  const named = ofKind(values, /total/);
  const before = values.filter(
    (_, at) => counted.includes(values[at + 1]!) && !counted.includes(values[at]!),
  );
  const subjects = firstOf(ofKind(before, /total/), named.slice(0, 1), before);
  const die = firstOf(ofKind(values, /die/), values.length === 2 ? others : []);
  if (counted[0] && subjects[0] && !die[1]) return [table(all, 'total', subjects, counted)];

  const label = 'The total of each throw';
  const throws = (total: Column[]): Way => ({ all, label, roles: { total } });
  const ways = [
    ...(die[1] ? [{ all, label: 'The two dice of each throw', roles: { die } }] : []),
    ...(values[1] ? [table(all, 'total', values.slice(0, 1), values.slice(1))] : []),
    ...elevenCounts(all),
    ...downwards,
    ...[named, named[0] && die[0]?.kind ? [] : others]
      .filter(({ length }) => length > 0)
      .map(throws),
  ];
  return ways[0] ? likeliest(ways) : [throws(values)];
}

/** The ways that fit, for waits for `need`. Any number might be a wait, so none is dropped. */
export function proposeWaits(all: Column[], need: number): Way[] {
  const values = valuesAmong(all).filter(({ heading }) => (needIn(heading) ?? need) === need);
  const counts = ofKind(values, /frequency|tally|count/).filter(({ numbers }) => numbers.length);
  // A heading merged across several columns is saved over the first of them.
  const spans = values[2] && values.every(({ heading }, at) => !at || !heading.text);
  const named = spans ? [] : ofKind(values, /wait/);
  const unnamed = values.filter((column) => !counts.includes(column));
  const wait = firstOf(named, unnamed, counts.slice(-1));
  const only = (label: string, some: Column[]): Way => ({ all, label, roles: { wait: some } });
  const every = only(wait[1] ? 'They are all waits' : 'One wait on each line', wait);
  const names = all.filter(({ role }) => role === 'name');
  const counted = table(all, 'wait', wait.slice(-1), counts);
  if (counts[0] && unnamed[0]) return ofKind(counts, /count/)[0] ? [counted, every] : [counted];

  const doubted = all.filter((column) => wait.includes(column) || mayBeWaits(column, need));
  if (doubted.length > wait.length)
    return [only('Every number is a wait', doubted), only('Leave out the numbering', wait)];

  const headings = new Set(wait.map(({ heading }) => heading.text));
  const stems = new Set(
    [...headings].map((text) => text.replace(/\d\w*|\b\w$|first|second|third/i, '')),
  );
  const alike = headings.size === wait.length && (stems.size === 1 || !names[0] || named[0]);
  const even = wait.every(({ cells, numbers }) => cells[1] && numbers.length === cells.length);
  const apart = names.some(({ at }) => wait.findIndex((one) => one.at > at) > 0);
  if (alike || !even || apart || wait.length > (headings.has('') ? 2 : 4)) return [every];
  const each = wait.map((one) => only(`${nameColumn(one.heading, one.at)} only`, [one]));
  // In "4 throws: 1 pair", the word beside the numbers is nobody's name.
  const hasNames = names[0]?.cells.some(({ text }) => /^\P{Ll}/u.test(text));
  return [every, ...each, ...(hasNames ? [] : [table(all, 'wait', [wait[0]!], [wait[1]!])])];
}
