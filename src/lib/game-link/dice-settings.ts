import { MAX_SCRIPTED_THROWS } from '@lib/engine';
import {
  dieWithSides,
  isWithin,
  numbersFrom,
  LIMITS,
  whyNotKit,
  type AnyThrow,
  type DieFaces,
  type Kit,
} from '@lib/rules';
import type { Setting } from '@lib/platform';
import { words } from './words';

/** "6", "0-9" or "1.2.2.3". */
function readDie(text: string): DieFaces {
  if (/^\d\d?$/.test(text)) return dieWithSides(Number(text));
  const [, first, last] = /^(\d\d?)-(\d\d?)$/.exec(text) ?? [];
  if (last) return numbersFrom(Number(first), Number(last));
  return /^\d\d?(\.\d\d?)+$/.test(text) ? text.split('.').map(Number) : [];
}

function writeDie(die: DieFaces): string {
  if (die.some((each, index) => each !== die[0]! + index)) return die.join('.');
  return die[0] === 1 ? String(die.length) : `${die[0]}-${die.at(-1)}`;
}

/** Any dice, whether or not they can finish a clock. */
export const anyKit: Setting<Kit> = {
  accepts: () => words.accepts.kit(LIMITS),
  read(text) {
    const kit = text
      .split(/[\s,]+/, LIMITS.dice.max + 3)
      .filter(Boolean)
      .map(readDie);
    return whyNotKit(kit) ? undefined : kit;
  },
  write: (kit) => kit.map(writeDie).join(','),
};

/** "123" or "10.7". A lone die past 9 is "10.", so that it is not taken for a 1 and a 0. */
function readFaces(text: string): AnyThrow | undefined {
  if (/^\d{1,3}$/.test(text)) return [...text].map(Number);
  return /^\d\d?(\.\d\d?){0,2}\.?$/.test(text) ? text.match(/\d+/g)!.map(Number) : undefined;
}

function writeFaces(faces: AnyThrow): string {
  if (faces.every((each) => each < 10)) return faces.join('');
  return faces.length > 1 ? faces.join('.') : `${faces[0]}.`;
}

/** Throws of any dice. */
export const anyThrows: Setting<readonly AnyThrow[]> = {
  accepts: () => words.accepts.throws(MAX_SCRIPTED_THROWS),
  read(text) {
    const parts = text.split(/[\s,]+/, MAX_SCRIPTED_THROWS + 2).filter(Boolean);
    const throws = parts.map(readFaces).filter((faces) => faces !== undefined);
    const fits = isWithin(parts.length, { min: 1, max: MAX_SCRIPTED_THROWS });
    return fits && throws.length === parts.length ? throws : undefined;
  },
  write: (throws) => throws.map(writeFaces).join(','),
};
