import {
  dieWithSides,
  FACES,
  numbersFrom,
  LIMITS,
  sameKit,
  whyNotKit,
  type DieFaces,
  type Kit,
} from '@lib/rules';
import { listOf, withPlainFigures } from '@lib/language';
import { textWords } from './words';

export type DieKind = keyof Catalogues['text']['dice']['kinds'];

/** The dice that are offered by name. */
export const DIE_KINDS: Readonly<Record<DieKind, DieFaces>> = {
  sides4: dieWithSides(4),
  sides6: FACES,
  sides8: dieWithSides(8),
  sides10: dieWithSides(10),
  sides12: dieWithSides(12),
  digits: numbersFrom(0, 9),
  loaded: [...FACES, 6, 6],
};

export function kindOfDie(die: DieFaces): DieKind | undefined {
  return (Object.keys(DIE_KINDS) as DieKind[]).find((kind) => sameKit([DIE_KINDS[kind]], [die]));
}

/** "Blue die", for the first. */
export function nameDie(which: number): string {
  return textWords.dice.names[which]!;
}

/** "one die", "two dice", "three dice". */
export function countDice(kit: Kit): string {
  return textWords.dice.any(kit.length);
}

/** "two 8-sided dice", "one die numbered 0 to 9", "one die marked 1, 2, 2, 3". */
function describeAlike(count: number, die: DieFaces): string {
  const { dice } = textWords;
  if (die.some((face, index) => face !== die[0]! + index)) return dice.marked(count, die);
  if (die[0] !== 1) return dice.numbered(count, die[0]!, die.at(-1)!);
  return die.length === FACES.length ? dice.ordinary(count) : dice.sided(count, die.length);
}

/** "three ordinary dice", "one 8-sided die and one ordinary die". */
export function describeKit(kit: Kit): string {
  const kinds = [...new Set(kit.map(String))].map((faces) =>
    kit.filter((die) => String(die) === faces),
  );
  return listOf(kinds.map((alike) => describeAlike(alike.length, alike[0]!)));
}

/** Faces as someone types them, "1 2 2 3" or "1, 2, 2, 3"; or else what is wrong with them. */
export function readTypedFaces(text: string): DieFaces | string {
  const { sides, face } = LIMITS;
  const parts = withPlainFigures(text)
    .normalize('NFKC')
    .split(/[\s,;]+/, 100)
    .filter(Boolean);
  const stray = parts.find((part) => !/^\d+$/.test(part) || Number(part) > face.max);
  if (stray) return textWords.dice.notAFace(stray.slice(0, 12), face);
  const die = parts.map(Number);
  return whyNotKit([die]) ? textWords.dice.wrongFaceCount(die.length, sides) : die;
}
