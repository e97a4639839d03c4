import { numbersFrom } from '@lib/rules';
import { additionWords as words } from './words';

/** The first (blue) addend, then the second (amber) one. 8 + 5 and 5 + 8 are two facts. */
export type Fact = readonly [number, number];

export const ADDENDS: readonly number[] = numbersFrom(0, 10);
export const LARGEST_TOTAL = 20;

/** The 121 facts, in reading order: 0 + 0, 0 + 1 … 10 + 10. */
export const ALL_FACTS: readonly Fact[] = ADDENDS.flatMap((first) =>
  ADDENDS.map((second): Fact => [first, second]),
);

/** A fact's place in `ALL_FACTS`. */
export function indexOfFact([first, second]: Fact): number {
  return first * ADDENDS.length + second;
}

/** "8 + 5". */
export function nameFact(addends: readonly number[]): string {
  return addends.join(' + ');
}

function readFact(text: string): Fact | undefined {
  // An address turns a typed "8+5" into "8 5".
  const [, first, second] = /^(10|\d)(?:\s*[.+]\s*|\s+)(10|\d)$/.exec(text) ?? [];
  return first ? ALL_FACTS[indexOfFact([Number(first), Number(second)])] : undefined;
}

/** The link setting `facts=8.5,7.6`. A fact given twice counts once. */
export const factList = {
  accepts: (): string => words.acceptsFacts(ALL_FACTS.length),
  read(text: string): readonly Fact[] | undefined {
    const items = text.split(',', ALL_FACTS.length + 2).map((item) => item.trim());
    const facts = items.filter(Boolean).map(readFact);
    const valid = facts.length > 0 && facts.length <= ALL_FACTS.length && facts.every(Boolean);
    return valid ? [...new Set(facts as Fact[])] : undefined;
  },
  write: (facts: readonly Fact[]): string => facts.map((fact) => fact.join('.')).join(','),
};
