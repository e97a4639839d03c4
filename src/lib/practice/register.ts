import { clipName, randomSeed } from '@lib/game';
import { HOME_CODE } from './class-in-use';
import { AT_HOME, MOST_PUPILS } from './sets';

/** No letters or figures that are easily taken for one another, and no vowels to spell with. */
const CODE_LETTERS = '2346789BCDFGHJKMNPQRTVWX';
export const CLASS_CODE = /^[0-9A-Z]{4}$/;
export const CLASS_SIZES = { min: 2, max: MOST_PUPILS } as const;

/** A class. Its code keeps its results apart from those of any other. */
export interface Register {
  readonly code: string;
  /** 0 at home, where nobody picks a number. */
  readonly size: number;
  readonly title: string;
  /** By place in the register, from pupil 1. Any may be blank. */
  readonly names: readonly string[];
  /** When the title or names last changed, or 0 if there have never been any. */
  readonly named: number;
}

/** What a device has until a class is set up. */
export const HOME: Register = { code: HOME_CODE, size: 0, title: '', names: [], named: 0 };

export const isHome = ({ code }: Pick<Register, 'code'>): boolean => code === HOME.code;

export function newRegister(size: number): Register {
  const seed = randomSeed();
  const letter = (place: number): string =>
    CODE_LETTERS[Math.floor(seed / CODE_LETTERS.length ** place) % CODE_LETTERS.length]!;
  return { ...HOME, code: [0, 1, 2, 3].map(letter).join(''), size };
}

/** Two copies of a register as one, whichever came first. */
export function mergeRegisters(one: Register, other: Register): Register {
  const words = ({ title, names }: Register): string => JSON.stringify([title, names]);
  const later = one.named - other.named || Number(words(one) > words(other));
  return { ...(later > 0 ? one : other), size: Math.max(one.size, other.size) };
}

export function nameOfClass(register: Register): string {
  if (isHome(register)) return 'Practice at home';
  return register.title ? `${register.title} (${register.code})` : `Class ${register.code}`;
}

/** "Ada (7)", or "Pupil 7". */
export function nameOfPupil({ names }: Register, pupil: number): string {
  if (pupil === AT_HOME) return 'Your child';
  return names[pupil - 1] ? `${names[pupil - 1]} (${pupil})` : `Pupil ${pupil}`;
}

export const tidyName = (typed: string): string =>
  clipName(typed.replace(/\s+/g, ' ').trim()).trim().normalize();
