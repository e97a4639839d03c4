import { readCell, type Quantity } from './cells';
import type { Line } from './lines';
import type { ClassResult } from './pool';

/** One way to understand some text. */
export interface SheetReading {
  /** What tells it from the other ways: "The waits are in column 2". */
  readonly label: string;
  readonly results: readonly ClassResult[];
  /** A sentence for each value that cannot be used, naming its line. */
  readonly problems: readonly string[];
  /** What was left out on purpose. */
  readonly notes: readonly string[];
}

export interface Findings {
  /** A cell's value. If it has none, the problem is recorded. */
  value(line: Line, cell: string, quantity: Quantity): number | undefined;
  problem(line: Line, cause: string): void;
  note(sentence: string): void;
}

export function buildReading(
  label: string,
  read: (findings: Findings) => ClassResult[],
): SheetReading {
  const problems: string[] = [];
  const notes: string[] = [];
  const problem = (line: Line, cause: string): void => {
    problems.push(`Line ${line.number}: ${cause}`);
  };
  const results = read({
    problem,
    note: (sentence) => void notes.push(sentence),
    value(line, cell, quantity) {
      const value = readCell(cell, quantity);
      if (typeof value === 'number') return value;
      problem(line, value);
      return undefined;
    },
  });
  return { label, results, problems, notes };
}

/** The ways to read a table, with the question to ask if there are several. */
export interface Options {
  readonly readings: readonly SheetReading[];
  readonly question?: string;
}
