// Children do not learn in the order that schools teach. These look for what else one knows.
import { ALL_FACTS, familyOf, type Fact } from '@lib/addition';
import { sum } from '@lib/rules';
import type { FactProgress, Progress } from './progress';

/** How much an answer to one fact says about another. */
function likeness(one: Fact, other: Fact): number {
  const apart = (measure: (fact: Fact) => number): number =>
    Math.abs(measure(one) - measure(other));
  const distance =
    apart((fact) => Math.min(...fact)) / 1.5 +
    apart((fact) => Math.max(...fact)) / 2.5 +
    apart((fact) => Number(sum(fact) > 10)) +
    apart(([first, second]) => Number(first < second)) / 2 +
    apart(([first, second]) => Number(first === second)) +
    Number(familyOf(one) !== familyOf(other));
  return Math.exp(-distance);
}

let table: number[][] | undefined;

/** With nothing to go on, a fact is taken to be unknown. */
const DOUBT = 0.1;

/** The unmet fact most like those that came at once, if its chance of being known is `atLeast`. */
export function likelyKnown(progress: Progress, atLeast: number): FactProgress | undefined {
  const alike = (table ??= ALL_FACTS.map((one) => ALL_FACTS.map((other) => likeness(one, other))));
  let [best, bestChance] = [undefined as FactProgress | undefined, atLeast];
  progress.forEach((each, at) => {
    if (each.asked > 0) return;
    let [yes, all] = [0, DOUBT];
    progress.forEach(({ asked, atOnce }, place) => {
      if (asked > 0) all += alike[at]![place]!;
      if (atOnce) yes += alike[at]![place]!;
    });
    if (yes / all > bestChance) [best, bestChance] = [each, yes / all];
  });
  return best;
}

/** A trial goes only this far past the largest total that came at once, until enough facts have. */
const REACH = 3;
const ENOUGH = 15;
/** With fewer than this there is nothing to go by, and nothing easy to ask instead. */
const FEW = 4;

/** Doubles are often known by heart, ahead of the rest of their family. */
const kindOf = (fact: Fact): string => `${familyOf(fact)} ${fact[0] === fact[1]}`;

/** The smallest unmet fact of a kind that has not yet been hard. */
export function worthATry(progress: Progress): FactProgress | undefined {
  const totals = progress.flatMap(({ fact, atOnce }) => (atOnce ? sum(fact) : []));
  const reach =
    totals.length >= FEW && totals.length < ENOUGH ? Math.max(1, ...totals) + REACH : Infinity;
  const hard = new Set(
    progress.flatMap(({ fact, asked, atOnce }) => (asked && !atOnce ? kindOf(fact) : [])),
  );
  return progress
    .filter(({ fact, asked }) => !asked && sum(fact) <= reach && !hard.has(kindOf(fact)))
    .sort((one, other) => sum(one.fact) - sum(other.fact))[0];
}
