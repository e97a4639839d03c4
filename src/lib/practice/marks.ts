import * as v from 'valibot';
import { ALL_FACTS, indexOfFact, type Fact } from '@lib/addition';
import type { Device, Format } from '@lib/platform';
import { idInUse } from './class-in-use';

const addend = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10));

/** Sums that the teacher marked on the projector, to come back to. Each class has its own. */
export const MARKS: Format<readonly Fact[]> = {
  name: 'practice-marks',
  schema: v.pipe(v.array(v.strictTuple([addend, addend])), v.maxLength(ALL_FACTS.length)),
};

/** In the order that they were marked. */
export function markedFacts(device: Device): readonly Fact[] {
  return device.vault.open(MARKS).read(idInUse(device)) ?? [];
}

export function isMarked(device: Device, fact: Fact): boolean {
  return markedFacts(device).some((each) => indexOfFact(each) === indexOfFact(fact));
}

export function markFact(device: Device, fact: Fact, marked: boolean): void {
  const others = markedFacts(device).filter((each) => indexOfFact(each) !== indexOfFact(fact));
  device.vault.open(MARKS).write(marked ? [...others, fact] : others, idInUse(device));
}

export function watchMarks({ vault }: Device, changed: () => void): () => void {
  return vault.open(MARKS).watch(changed);
}
