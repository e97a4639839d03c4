import { createGenerator, nextWord } from '@lib/engine';
import { throwSample } from '@lib/experiment';
import { FACES, STANDARD_RULES } from '@lib/rules';

/** Half of all mystery dice are fair. On the rest, one face is two or three times as likely. */
export function facesOf(seed: number): number[] {
  const generator = createGenerator(seed, 1);
  const pick = (choices: number): number => (nextWord(generator) >>> 8) % choices;
  const extra = [0, 0, 1, 2][pick(4)]!;
  return [...FACES, ...Array(extra).fill(FACES[pick(FACES.length)])];
}

export function throwMystery(seed: number, throws: number): { counts: number[]; latest?: number } {
  const faces = facesOf(seed);
  const outcomes = throwSample({ ...STANDARD_RULES, dice: [faces] }, seed, 0, throws);
  const counts = FACES.map(() => 0);
  for (const outcome of outcomes) counts[faces[outcome]! - 1]! += 1;
  return { counts, latest: faces[outcomes[throws - 1]!] };
}
