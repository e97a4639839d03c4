import {
  countDice,
  dieWithSides,
  FACES,
  numbersFrom,
  RULE_LIMITS,
  sameKit,
  whyNotKit,
  type DieFaces,
  type Kit,
} from '@lib/rules';
import { listOf } from '@lib/language';

export const DIE_NAMES = ['Blue die', 'Amber die', 'Pink die'] as const;

/** The dice that are offered by name. */
export const NAMED_DICE: Readonly<Record<string, DieFaces>> = {
  ...Object.fromEntries([4, 6, 8, 10, 12].map((sides) => [`${sides} sides`, dieWithSides(sides)])),
  '0 to 9': numbersFrom(0, 9),
  'Loaded to 6': [...FACES, 6, 6],
};

/** A die's name in `NAMED_DICE`, if it has one. */
export function nameOfDie(die: DieFaces): string | undefined {
  return Object.keys(NAMED_DICE).find((name) => sameKit([NAMED_DICE[name]!], [die]));
}

/** "8-sided dice", "die numbered 0 to 9", "die marked 1, 2, 2, 3". */
function describeDie(die: DieFaces, noun: string): string {
  if (die.some((face, index) => face !== die[0]! + index))
    return `${noun} marked ${die.join(', ')}`;
  if (die[0] !== 1) return `${noun} numbered ${die[0]} to ${die.at(-1)}`;
  return die.length === FACES.length ? `ordinary ${noun}` : `${die.length}-sided ${noun}`;
}

/** "three ordinary dice", "one 8-sided die and one ordinary die". */
export function describeKit(kit: Kit): string {
  const kinds = [...new Set(kit.map(String))].map((faces) =>
    kit.filter((die) => String(die) === faces),
  );
  return listOf(
    kinds.map((alike) => {
      const [count, noun] = countDice(alike).split(' ');
      return `${count} ${describeDie(alike[0]!, noun!)}`;
    }),
  );
}

/** Faces as someone types them, "1 2 2 3" or "1, 2, 2, 3"; or else what is wrong with them. */
export function readTypedFaces(text: string): DieFaces | string {
  const { sides, face } = RULE_LIMITS;
  const parts = text
    .normalize('NFKC')
    .split(/[\s,;]+/, 100)
    .filter(Boolean);
  const stray = parts.find((part) => !/^\d+$/.test(part) || Number(part) > face.max);
  if (stray) {
    return `“${stray.slice(0, 12)}” is not a whole number from ${face.min} to ${face.max}. Put a space between faces.`;
  }
  const die = parts.map(Number);
  return whyNotKit([die])
    ? `A die needs ${sides.min} to ${sides.max} faces, not ${die.length}.`
    : die;
}
