import { sum } from '@lib/rules';

/** How much of one die a figure draws. */
export function countersIn(figure, which) {
  const of = (items) => items.filter((item) => item?.which === which);
  if (figure.picture === 'frames') return of(figure.counters).length;
  if (figure.picture === 'line') {
    return sum(of([figure.start, ...figure.hops]).map(({ value, from, to }) => value ?? to - from));
  }
  const terms = figure.groups ?? figure.parts ?? figure.rows.flat();
  return sum(of(terms).map(({ value = 0 }) => value));
}

const lengthOf = (row) => (typeof row === 'number' ? row : sum(row.map(({ value }) => value)));

/** The runs of one colour, read along a figure as a child would. */
function runsOf(figure, cells = 30) {
  if (figure.picture === 'frames') {
    const runs = [];
    for (let cell = 0; cell < cells; cell++) {
      const here = figure.counters.find((counter) => counter.cell === cell);
      if (!here) break;
      if (runs.at(-1)?.which === here.which) runs.at(-1).value++;
      else runs.push({ which: here.which, value: 1 });
    }
    return runs.map(({ value }) => value);
  }
  if (figure.picture === 'line') {
    const dice = [...new Set([figure.start, ...figure.hops].map(({ which }) => which))];
    const unbroken = figure.hops.every(
      ({ from }, hop) => from === (figure.hops[hop - 1]?.to ?? figure.start.value),
    );
    return unbroken ? dice.map((which) => countersIn(figure, which)) : [];
  }
  const terms =
    figure.groups ?? figure.parts ?? figure.rows.flat().filter((term) => term.which >= 0);
  return terms.map(({ value }) => value);
}

const filled = ({ counters }, from, to) =>
  counters.filter(({ cell }) => cell >= from && cell < to).length;
const same = (one, other) => one.filter(Boolean).join() === other.filter(Boolean).join();
const startsWith = (figure, values, cells) =>
  same(runsOf(figure, cells).filter(Boolean).slice(0, values.filter(Boolean).length), values);
const isDouble = ({ rows, box }, half) =>
  box?.columns === half && Math.min(lengthOf(rows[0]), lengthOf(rows[1])) === half;
const totalIn = (figure) => sum([0, 1, 2].map((which) => countersIn(figure, which)));

/** Every sentence that a step may say, and what its figure must then look like. */
// prettier-ignore
const CLAIMS = [
  [/^(How many altogether\?|Which two will you add first\?)$/, () => true],
  [/^Where shall we start\?$/, (f) => f.picture === 'line' && !f.start],
  [/^Where will we land\?$/, (f) => f.hops.length === 0],
  [/^Which double can you see\?$/, (f) => f.rows && !f.box],
  [/^How many are left over\?$/, (f) => f.box.outside === undefined],
  [/^How many (?:more make|hops to) (\d+)\?$/, (f, [n], step) => step.total === n && (f.last ?? n) >= n],
  [/^How many more fill the ten\?$/, (f) => filled(f, 0, 10) + f.outlines.cells.length === 10],
  [/^And how many past the ten\?$/, (f, _, step) => f.outlines.cells.filter((cell) => cell >= 10).length === step.total - 10],
  [/^It takes (\d+) to fill the ten\.$/, (f, [n]) => filled(f, 0, 10) + n === 10],
  [/^(\d+) to make 10, and (\d+) more to make (\d+)\.$/, (f, [a, b, n]) => countersIn(f, 0) + a === 10 && filled(f, 10, 20) === b && totalIn(f) === n],
  [/^(\d+) altogether$/, (f, [n]) => totalIn(f) === n && (f.last ?? n) >= n],
  [/^(\d+) more$/, (f, [n]) => countersIn(f, 1) === n],
  [/^Now add the (\d+)\.$/, (f, [n], step) => step.terms.find(({ which }) => !step.pair.includes(which)).value === n],
  [/^Count them all, one by one\.$/, (f) => f.counted],
  [/^Start at (\d+)$/, (f, [n]) => f.start.value === n],
  [/^Start at (\d+), and stay there\.$/, (f, [n]) => f.start.value === n && f.hops.length === 0],
  [/^Start at (\d+), and count on (\d+)\.$/, (f, [a, b]) => same(runsOf(f), [a, b]) && f.hops.length === b && a >= b],
  [/^1 more than (\d+)\.$/, (f, [n]) => f.start.value === n && f.hops.length === 1],
  [/^From (\d+), count on (\d+) to reach (\d+)\.$/, (f, [a, b, n]) => same(runsOf(f), [a, b]) && a + b === n],
  [/^Double (\d+)\.$/, (f, [n]) => isDouble(f, n) && totalIn(f) === 2 * n],
  [/^Double (\d+) is (\d+)$/, (f, [a, n]) => isDouble(f, a) && f.box.inside === n && n === 2 * a],
  [/^Double (\d+)(?: is \d+)?, and (\d+) more\.$/, (f, [a, b]) => isDouble(f, a) && f.box.outside === b && totalIn(f) === 2 * a + b],
  [/^(\d+) and (\d+) make (\d+)$/, (f, [a, b, n]) => a + b === n && startsWith(f, [a, b], n)],
  [/^Now it is (\d+) and (\d+)\.$/, (f, [a, b]) => filled(f, 0, 10) === a && filled(f, 10, 20) === b],
  [/^(\d+) and (\d+) make (\d+), and (\d+) more\.$/, (f, [a, b, n, c]) => a + b === n && startsWith(f, [a, b], n) && totalIn(f) === n + c],
  [/^(\d+) and (\d+) are partners to 10\.$/, (f, [a, b]) => same(runsOf(f), [a, b]) && filled(f, 0, 10) === 10],
  [/^(\d+) and (\d+) fill a row of 5\.$/, (f, [a, b]) => same(runsOf(f), [a, b]) && filled(f, 0, 5) === 5],
  [/^A row of 5, and (\d+) more\.$/, (f, [n]) => filled(f, 0, 5) === 5 && filled(f, 5, 20) === n],
  [/^A full frame of 10, and (\d+) more\.$/, (f, [n]) => same(runsOf(f), [10, n])],
  [/^(\d+), and (\d+) more\.$/, (f, [a, b]) => same(runsOf(f), [a, b])],
  [/^(\d+) and no more is still \1\.$/, (f, [n]) => same(runsOf(f), [n])],
  [/^(\d+) needs (\d+) more to make (\d+)\.$/, (f, [a, b, n]) => same(runsOf(f), [a, b]) && filled(f, 0, 20) === n],
  [/^(\d+) needs (\d+) more to match (\d+)\.$/, (f, [a, b, n]) => same(runsOf(f), [a, b]) && f.rows[0] === n],
  [/^Both parts are empty, so the whole is 0\.$/, (f) => f.parts && totalIn(f) === 0],
  [/^One part is empty, so the whole is still (\d+)\.$/, (f, [n]) => f.parts && same(runsOf(f), [n])],
  [/^The parts are (\d+) and (\d+)\. The whole is (\d+)\.$/, (f, [a, b, n]) => f.parts && same(runsOf(f), [a, b]) && a + b === n],
  [/^The whole is (\d+)\. One part is (\d+), so the other is (\d+)\.$/, (f, [n, a, b]) => countersIn(f, 0) === a && countersIn(f, 1) === b && a + b === n],
];

/** Reads a step's words as a stranger would, and lists those that its picture does not bear out. */
export function unshownClaims(step) {
  const { figure } = step;
  const unshown = [step.headline, step.line].filter(Boolean).filter((words) => {
    const [pattern, holds] = CLAIMS.find(([each]) => each.test(words)) ?? [];
    return !holds?.(figure, pattern.exec(words).slice(1).map(Number), step);
  });
  const wrongNotes = (figure.notes ?? []).filter(({ frame, row, value }) => {
    const from = frame * 10 + (row ?? 0) * 5;
    return filled(figure, from, from + (row === undefined ? 10 : 5)) !== value;
  });
  const cells = figure.counters?.map(({ cell }) => cell) ?? [];
  const misplaced =
    new Set(cells).size < cells.length || cells.some((cell) => cell >= figure.frames * 10);
  return [
    ...unshown,
    wrongNotes.length > 0 && 'a wrong numeral',
    misplaced && 'a misplaced counter',
  ];
}
