import type { ThrowEvent } from '@lib/probability';
import type { RuleSet } from '@lib/rules';
import { hitPlaces, keyOf } from './progress';

/** "Find them yourself": throws are picked with the marks hidden, and then checked. */
export interface Finding {
  /** The question that the picks answer. */
  readonly key: string;
  /** Places in reading order, like `checked`. */
  readonly picked: readonly number[];
  /** The picks whose verdicts are on show. */
  readonly checked: readonly number[];
  /** Nothing has been picked or dropped since the last check. */
  readonly told: boolean;
}

/** The finding so far, or a fresh one if the question has changed. */
export function findingFor(event: ThrowEvent, rules: RuleSet, sofar?: Finding): Finding {
  const key = keyOf(event, rules);
  return sofar?.key === key ? sofar : { key, picked: [], checked: [], told: false };
}

export function togglePick(finding: Finding, place: number): Finding {
  const without = (places: readonly number[]): number[] => places.filter((each) => each !== place);
  const { picked, checked } = finding;
  return {
    ...finding,
    picked: picked.includes(place) ? without(picked) : [...picked, place],
    checked: without(checked),
    told: false,
  };
}

export function checkPicks(finding: Finding): Finding {
  return { ...finding, checked: finding.picked, told: true };
}

export interface Marking {
  readonly right: number;
  readonly wrong: number;
  readonly missing: number;
  readonly done: boolean;
}

export function markPicks({ picked, told }: Finding, event: ThrowEvent, rules: RuleSet): Marking {
  const hits = hitPlaces(event, rules);
  const right = hits.filter((place) => picked.includes(place)).length;
  const [wrong, missing] = [picked.length - right, hits.length - right];
  return { right, wrong, missing, done: told && wrong + missing === 0 };
}
