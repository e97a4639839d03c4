// The ways that results are laid out, and which columns each takes, going by the headings.
import { TOTALS } from '@lib/rules';
import { isAbsent, meansNumber, type Noun } from './cells';
import type { Pool } from './pool';
import { listsTotals, type Column, type Survey } from './survey';
import { needIn, type Kind } from './vocabulary';

/**
 * `across` has a row of eleven counts for each pair. `down` has totals or waits down the side, and
 * how often each came. In `list` every cell is one total or one wait. `dice` has a throw's two dice.
 */
export type Layout = 'across' | 'down' | 'list' | 'dice';

export const layoutsFor = (pool: Pool): Layout[] =>
  pool === 'totals' ? ['across', 'down', 'list', 'dice'] : ['list', 'down'];

export const nounOf = (pool: Pool): Noun => (pool === 'totals' ? 'total' : 'wait');

export interface Picked {
  readonly columns: readonly Column[];
  /** Their own headings chose them, so another column's heading is enough to leave it out. */
  readonly headed: boolean;
}

const ofKind = ({ columns }: Survey, ...kinds: Kind[]): Column[] =>
  columns.filter(({ kind, total }) => kinds.includes(kind) && !total);
const unknownIn = (survey: Survey): Column[] =>
  ofKind(survey, undefined).filter(({ numeric }) => numeric);
const isFilled = ({ cells }: Column): boolean => !cells.every(isAbsent);
const firstOf = (...choices: Column[][]): Column[] =>
  choices.find(({ length }) => length > 0) ?? [];

/** The columns that are headed as this pool's totals or waits. */
function valueColumns(survey: Survey, pool: Pool): Column[] {
  const results = ofKind(survey, 'result');
  if (pool !== 'totals') {
    const waits = ofKind(survey, 'wait').filter(
      ({ heading }) => (needIn(heading) ?? pool) === pool,
    );
    return firstOf(waits, results);
  }
  return firstOf(ofKind(survey, 'total'), results);
}

export function keyColumns(survey: Survey, pool: Pool): Column[] {
  return firstOf(
    pool === 'totals' ? survey.columns.filter(listsTotals) : [],
    valueColumns(survey, pool),
  );
}

/** Beside totals and no names, "Number of throws" is how often each came. */
function countColumns(survey: Survey, pool: Pool): Column[] {
  const throws =
    pool === 'totals' && ofKind(survey, 'name').length === 0 ? ofKind(survey, 'wait') : [];
  return [
    ...ofKind(survey, 'frequency', 'count'),
    ...throws.filter(({ heading }) => /^(number|no\.?) of (throws|rolls)$/i.test(heading)),
  ];
}

function pickAcross(survey: Survey): Picked {
  const headed = survey.columns.filter(({ total }) => TOTALS.includes(total!));
  if (headed.length > 0) return { columns: headed, headed: true };
  const places = unknownIn(survey).map(({ at }) => at);
  // Blanks at either end may be counts of none.
  const end = Math.min(
    survey.columns.length,
    Math.max(places.at(-1)! + 1, places[0]! + TOTALS.length),
  );
  const span = survey.columns.slice(Math.max(0, Math.min(places[0]!, end - TOTALS.length)), end);
  return { columns: span.filter((each) => each.numeric || !isFilled(each)), headed: false };
}

function pickDown(survey: Survey, pool: Pool): Picked {
  const keys = firstOf(
    keyColumns(survey, pool),
    survey.columns.filter(({ numeric }) => numeric).slice(0, 1),
  );
  const others = (columns: Column[]): Column[] => columns.filter((each) => !keys.includes(each));
  const [counts, tallies] = [others(countColumns(survey, pool)), ofKind(survey, 'tally')];
  const headed = firstOf(
    counts.filter(isFilled),
    others(ofKind(survey, 'total')).filter(isFilled),
    tallies.filter(isFilled),
    counts,
  );
  const columns = [...keys, ...firstOf(headed, others(unknownIn(survey)))];
  return { columns: columns.sort((one, other) => one.at - other.at), headed: headed.length > 0 };
}

export function pickColumns(survey: Survey, layout: Layout, pool: Pool): Picked {
  if (layout === 'across') return pickAcross(survey);
  if (layout === 'down') return pickDown(survey, pool);
  const numeric = survey.columns.filter((each) => each.numeric);
  const headed =
    layout === 'dice'
      ? ofKind(survey, 'die')
      : valueColumns(survey, pool).filter(({ cells }) => cells.some(meansNumber));
  const loose = numeric.filter(({ kind }) => !kind || kind === 'throw' || kind === 'die');
  const columns = firstOf(
    headed,
    loose,
    numeric.filter(({ kind }) => kind === 'count'),
    numeric.length === 1 ? numeric : [],
  );
  return { columns, headed: headed.length > 0 };
}

/** "Wait 1" and "Wait 2", or "First go" and "Second go", are one heading over again. */
export function areOneSeries(columns: readonly Column[]): boolean {
  const stemOf = ({ heading }: Column): string =>
    heading
      .toLowerCase()
      .replace(/\d+(st|nd|rd|th)?|\b(first|second|third|fourth|[a-e])\b|\W/g, '');
  return new Set(columns.map(stemOf)).size === 1;
}

/** The layout that a sheet declares, by its headings or by being one of the two plain lists. */
export function declaredLayout(survey: Survey, pool: Pool): Layout | undefined {
  const has = (...kinds: Kind[]): boolean => ofKind(survey, ...kinds).length > 0;
  const numeric = survey.columns.filter((each) => each.numeric);
  const [values, unknown] = [valueColumns(survey, pool), unknownIn(survey)];
  const across = survey.columns.some(({ total }) => total);

  if (pool !== 'totals') {
    if (across || has('die')) return undefined;
    if (values.length > 0) return ofKind(survey, 'frequency').some(isFilled) ? 'down' : 'list';
    const [only, ...more] = numeric.filter(
      ({ kind }) => !kind || !['name', 'numbering', 'other', 'summary', 'need'].includes(kind),
    );
    return only &&
      more.length === 0 &&
      (!only.kind || only.kind === 'count' || only.kind === 'wait')
      ? 'list'
      : undefined;
  }
  if (across) return 'across';
  if (ofKind(survey, 'die').length > 1 && !survey.columns.some(listsTotals))
    return has('frequency', 'count') ? undefined : 'dice';
  const keys = keyColumns(survey, pool);
  if (keys.length > 0 && (countColumns(survey, pool).length > 0 || has('tally'))) return 'down';
  const named = unknown.filter(
    ({ heading }) => heading && !keys.some(({ heading: own }) => own === heading),
  );
  if (keys.some(listsTotals)) return named.length > 1 ? 'down' : undefined;
  if (has('wait') && values.length === 0) return undefined;
  if (values.length > 0 || ofKind(survey, 'throw').length > 2) return 'list';
  if (numeric.length === 1 && numeric[0]!.kind === 'numbering' && numeric[0]!.heading)
    return 'list';
  const first = survey.columns[0]!;
  const isNamed = !first.numeric && isFilled(first) && !has('throw');
  return isNamed && unknown.length > 0 && pickAcross(survey).columns.length === TOTALS.length
    ? 'across'
    : undefined;
}
