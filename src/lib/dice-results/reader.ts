import { TOTALS } from '@lib/rules';
import { cellAt, type Proposal, type Reader, type Sheet } from '@lib/spreadsheet';
import { columnDoubts, type Draft, type Finding } from './column-doubts';
import { declaredLayout, layoutsFor, nounOf, pickColumns, type Layout } from './layouts';
import type { ClassResult, Pool } from './pool';
import { keysAmong, readResults } from './read-results';
import { breakDoubts, labelDoubts, linesOf, numberDoubts, titleDoubts } from './row-doubts';
import { surveyOf, type Survey } from './survey';

const unticked = (findings: readonly Finding[], side: 'row' | 'column'): Set<number> =>
  new Set(findings.flatMap((each) => (each.untick ? (each[side] ?? []) : [])));

/** An export marks every name as text where one might be doubted, and is then taken at its word. */
const isOwnExport = ({ sheet, head }: Survey): boolean =>
  head === 0 &&
  sheet.rows.length > 1 &&
  sheet.rows.slice(1).every((row) => cellAt(row, 0).startsWith("'"));

function doubtsOf(draft: Draft): Finding[] {
  const byLabel = labelDoubts(draft, linesOf(draft));
  const summaries = unticked(byLabel, 'row');
  const candidates = linesOf(draft).filter(
    ({ at, numbers }) => !summaries.has(at) && (numbers || draft.layout === 'down'),
  );
  const byColumn = columnDoubts(
    draft,
    candidates.map(({ at }) => at - draft.survey.start),
  );

  const dropped = unticked(byColumn, 'column');
  const narrowed = { ...draft, values: draft.values.filter(({ at }) => !dropped.has(at)) };
  const lines = linesOf(narrowed.values.length > 0 ? narrowed : draft);
  const byNumber = numberDoubts(
    narrowed,
    lines.filter(({ at, numbers }) => numbers && !summaries.has(at)),
  );
  const breaks = breakDoubts(lines, unticked([...byLabel, ...byNumber], 'row'), draft.layout);
  const lacking = TOTALS.filter((total) => !draft.values.some((each) => each.total === total));
  const gaps =
    draft.layout === 'across' && draft.picked.headed && lacking.length > 0
      ? [{ text: `No column is headed ${lacking.join(' or ')}.` }]
      : [];
  return [...titleDoubts(draft), ...gaps, ...byColumn, ...byLabel, ...byNumber, ...breaks];
}

function propose(survey: Survey, layout: Layout, pool: Pool): Proposal<Layout> {
  const picked = pickColumns(survey, layout, pool);
  const keys = layout === 'down' ? keysAmong(survey, picked.columns, pool) : [];
  const values = picked.columns.filter((each) => !keys.includes(each));
  const noun = layout === 'list' ? nounOf(pool) : layout === 'dice' ? 'die' : 'count';
  const draft: Draft = { survey, layout, pool, picked, keys, values, noun };
  const doubts =
    values.length === 0 ? [] : isOwnExport(survey) ? titleDoubts(draft) : doubtsOf(draft);
  const [rows, columns] = [unticked(doubts, 'row'), unticked(doubts, 'column')];
  return {
    layout,
    rows: survey.sheet.rows.map((_, at) => at >= survey.start && !rows.has(at)),
    columns: survey.columns.map((each) => picked.columns.includes(each) && !columns.has(each.at)),
    doubts,
  };
}

export function resultsReader(pool: Pool): Reader<Layout, ClassResult> {
  const surveys = new WeakMap<Sheet, Survey>();
  const surveyed = (sheet: Sheet): Survey =>
    surveys.get(sheet) ?? surveys.set(sheet, surveyOf(sheet)).get(sheet)!;
  return {
    layouts: layoutsFor(pool),
    propose(sheet, chosen) {
      const layout = chosen ?? declaredLayout(surveyed(sheet), pool);
      return layout && propose(surveyed(sheet), layout, pool);
    },
    read: (sheet, ticks) => readResults(surveyed(sheet), ticks, pool),
  };
}
