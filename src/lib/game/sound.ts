import * as v from 'valibot';
import type { Format, Note } from '@lib/platform';

export const SOUND_FORMAT: Format<{ on: boolean }> = {
  name: 'sound',
  schema: v.object({ on: v.boolean() }),
};

/** A major scale from middle C, in semitones. Each number made is one note higher than the last. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];
const hertz = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

const notes = (semitones: number[], gap: number, lasts: number, from: number = 0): Note[] =>
  semitones.map((each, nth) => ({ hertz: hertz(each), at: from + nth * gap, lasts }));

export const TUNES = {
  tumble: (): Note[] => notes([-3, 2, -5, 0], 0.08, 0.05),
  miss: (): Note[] => notes([-5], 0, 0.2),
  /** It sounds `from` when the dice reach the clock. */
  hit(number: number, from: number = 0): Note[] {
    const root = SCALE[(number - 1) % SCALE.length]! + 5;
    return notes([root, root + 7], 0.1, 0.4, from);
  },
  win: (): Note[] => notes([12, 16, 19, 24, 19, 24], 0.13, 0.45),
};
