// A register without its names, short enough to type: K7QM-28-BFGH-7X-29MPT-W.
import { isWithin } from '@lib/rules';
import { checksum } from './checksum';
import {
  CLASS_ID,
  CLASS_SIZES,
  codeOf,
  foundersOf,
  HOME,
  isHome,
  keyOf,
  LAST_NUMBER,
  LETTERS,
  PUPIL_ID,
  registerOf,
  unnamed,
  withPupils,
  type Register,
} from './register';

/** A slip in typing would otherwise make another class, or take the wrong pupil off the list. */
const checkLetter = (parts: readonly (string | number)[]): string =>
  LETTERS[(parseInt(checksum(parts.join('-')), 36) >>> 8) % LETTERS.length]!;

/** The code and the first size; the key; each who has joined or left, with an X for each move. */
export function writeClassCode(register: Register): string {
  const founders = foundersOf(register);
  const changes = register.pupils
    .filter(({ id, moves }) => moves > 0 || !(Number(id) <= founders))
    .map(({ id, moves }) => id + 'X'.repeat(moves));
  const parts = [codeOf(register), founders, keyOf(register), ...changes].filter(
    (each) => each !== '',
  );
  return (parts.length > 2 ? [...parts, checkLetter(parts)] : parts).join('-');
}

export function readClassCode(text: string): Register | undefined {
  const parts = text.toUpperCase().split('-', LAST_NUMBER);
  if (parts.length > 2 && parts.pop() !== checkLetter(parts)) return undefined;
  const [code = '', size = '', ...rest] = parts;
  if (isHome({ id: code })) return size === '0' ? HOME : undefined;
  const id = code + (/^[A-Z]/.test(rest[0] ?? '') ? rest.shift() : '');
  const changes = rest.map((part) => {
    const pupil = part.split('X')[0]!;
    return { ...unnamed(pupil), moves: part.length - pupil.length };
  });
  const sound =
    code.length === 4 &&
    CLASS_ID.test(id) &&
    /^\d+$/.test(size) &&
    isWithin(Number(size), CLASS_SIZES) &&
    changes.every((each) => PUPIL_ID.test(each.id));
  return sound ? withPupils(registerOf(id, Number(size)), changes) : undefined;
}
