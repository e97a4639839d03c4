import { clipName, createGenerator, pick } from '@lib/engine';
import { numbersFrom } from '@lib/rules';
import { HOME_ID } from './class-in-use';
import { practiceWords as words } from './words';

/** No letters or figures that are easily taken for one another, and no vowels to spell with. */
export const LETTERS = 'BCDFGHJKMNPQRTVW';
const CODE_LETTERS = `2346789${LETTERS}X`;

export const MOST_PUPILS = 40;
export const CLASS_SIZES = { min: 2, max: MOST_PUPILS } as const;
export const LAST_NUMBER = 999;
export const LONGEST_NAME = 60;

/** A short code to show, then a key that tells apart two classes with one code. Some have no key. */
export const CLASS_ID = /^[0-9A-Z]{4}([A-Z]{4})?$/;
/** The number that a child taps. Whoever joins later has three random letters too. */
export const PUPIL_ID = /^([1-3]?\d|40|[1-9]\d{0,2}[A-W]{3})$/;
/** The one child of a device with no class. */
export const AT_HOME = '0';

export interface Pupil {
  /** Never changed, and never given to anyone else. */
  readonly id: string;
  /** May be blank. */
  readonly name: string;
  /** How often they have left or come back, so that the later of two registers needs no clock. */
  readonly moves: number;
  /** No merge may bring their name back. */
  readonly erased?: boolean;
}

export interface Register {
  readonly id: string;
  readonly title: string;
  /** By number, leavers included. */
  readonly pupils: readonly Pupil[];
  /** Other classes that the teacher says are this one, and who each of their pupils is here. */
  readonly aliases: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Pupils have joined or left since the tablets were set up. */
  readonly tabletsBehind?: boolean;
}

export const unnamed = (id: string): Pupil => ({ id, name: '', moves: 0 });

/** A class of pupils numbered from 1. */
export function registerOf(id: string, size: number, names: readonly string[] = []): Register {
  const pupils = numbersFrom(1, size).map((number) => ({
    ...unnamed(String(number)),
    name: names[number - 1] ?? '',
  }));
  return { id, title: '', pupils, aliases: {} };
}

/** What a device has until a class is set up. */
export const HOME: Register = { id: HOME_ID, title: '', pupils: [unnamed(AT_HOME)], aliases: {} };

export const isHome = ({ id }: Pick<Register, 'id'>): boolean => id === HOME.id;
export const codeOf = ({ id }: Pick<Register, 'id'>): string => id.slice(0, 4);
export const keyOf = ({ id }: Pick<Register, 'id'>): string => id.slice(4);
export const numberOf = (id: string): number => parseInt(id);
export const hasLeft = ({ moves }: Pupil): boolean => moves % 2 === 1;
export const onRoll = ({ pupils }: Register): Pupil[] => pupils.filter((each) => !hasLeft(each));
export const findPupil = ({ pupils }: Register, id?: string): Pupil | undefined =>
  pupils.find((each) => each.id === id);

/** How many pupils the class began with. */
export function foundersOf(register: Register): number {
  let count = 0;
  while (findPupil(register, String(count + 1))) count++;
  return count;
}

function randomText(letters: string, length: number): string {
  const generator = createGenerator();
  return Array.from({ length }, () => pick(generator, [...letters])).join('');
}

export const newClassId = (code: string = randomText(CODE_LETTERS, 4)): string =>
  code + randomText(LETTERS, 4);

export const nextNumber = ({ pupils }: Register): number =>
  Math.max(0, ...pupils.map(({ id }) => numberOf(id))) + 1;

/** Two devices may each add a pupil with the next number, so the number alone will not do. */
export const newPupilId = (number: number): string => number + randomText(LETTERS, 3);

export const byNumber = (one: string, other: string): number =>
  numberOf(one) - numberOf(other) || (one < other ? -1 : Number(one > other));

/** Adds pupils, or replaces those with the same id. */
export function withPupils(register: Register, pupils: readonly Pupil[]): Register {
  const byId = new Map([...register.pupils, ...pupils].map((each) => [each.id, each]));
  return {
    ...register,
    pupils: [...byId.values()].sort((one, other) => byNumber(one.id, other.id)),
  };
}

/** Pupil by pupil. A blank is filled in, and a name that is here stays. */
export function mergeRegisters(here: Register, other: Register): Register {
  const pupils = other.pupils.map((theirs) => {
    const ours = findPupil(here, theirs.id) ?? theirs;
    const name = ours.erased ? '' : ours.name || theirs.name;
    return { ...ours, name, moves: Math.max(ours.moves, theirs.moves) };
  });
  const aliases = { ...here.aliases };
  for (const [id, matches] of Object.entries(other.aliases))
    aliases[id] = { ...matches, ...aliases[id] };
  return withPupils({ ...here, title: here.title || other.title, aliases }, pupils);
}

/** The pupil with this id, or else the only one with this number. */
export function pupilCalled(register: Register, idOrNumber: string): Pupil | undefined {
  const numbered = register.pupils.filter(({ id }) => String(numberOf(id)) === idOrNumber);
  return numbered.length === 1 ? numbered[0] : findPupil(register, idOrNumber);
}

/** What a child taps: "7", or "29F" and "29K" where two devices each added a 29th pupil. */
export function badgeOf(register: Register, id: string): string {
  const others = onRoll(register).filter(
    (each) => each.id !== id && numberOf(each.id) === numberOf(id),
  );
  let length = String(numberOf(id)).length;
  while (length < id.length && others.some((each) => each.id.startsWith(id.slice(0, length))))
    length++;
  return id.slice(0, length);
}

export function nameOfClass(register: Register): string {
  if (isHome(register)) return words.names.home;
  const code = codeOf(register);
  return register.title ? words.names.namedClass(register.title, code) : words.names.class(code);
}

/** "Ada (7)", or "Pupil 7". */
export function nameOfPupil(register: Register, id: string): string {
  if (id === AT_HOME) return words.names.ownChild;
  const [name, badge] = [findPupil(register, id)?.name, badgeOf(register, id)];
  return name ? words.names.namedPupil(name, badge) : words.names.pupil(badge);
}

export const tidyName = (typed: string): string =>
  clipName(typed.replace(/\s+/g, ' ').trim(), LONGEST_NAME).trim().normalize();
