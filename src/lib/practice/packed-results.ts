// Sets as short text, for a link or a QR code, and for answers that storage has refused.
import { checksum, CHECKSUM_LENGTH } from './checksum';
import { readClassCode, writeClassCode } from './class-code';
import { packSet, packTag, unpackSet, unpackTag } from './pack-sets';
import { count, packChoices, roomFor, unpackChoices, type Choice } from './packing';
import type { ClassRecord } from './records';
import type { Register } from './register';
import { contentOf, readFormat1Set, readSet } from './set-words';
import { setId, tagOf, type PracticeSet } from './sets';

const FORMAT = 2;
const BATCHES = 2 ** 16;
/** Far longer than any link made here. It bounds the work of unpacking. */
const LONGEST_BODY = 50_000;

/** One link or code, of the several that a hand-over may need. */
export interface Part {
  /** The same for all of them. */
  readonly batch: number;
  /** From 1. */
  readonly number: number;
  readonly of: number;
  /** The sender's tag, and how many of the class's sets were done under it, sent now or not. */
  readonly tag: string;
  readonly done: number;
}

export interface Unpacked {
  readonly classes: readonly ClassRecord[];
  readonly part?: Part;
}

type Unreadable = 'cutOff' | 'damaged' | 'newer';

/** The sets of one link or code. No name is ever packed. */
export interface Portion {
  readonly register: Register;
  readonly sets: readonly PracticeSet[];
  readonly part: Part;
}

const idsOf = ({ pupils }: Register): string[] => pupils.map(({ id }) => id);
const startOf = (tag: string): Pick<PracticeSet, 'id'> => ({ id: setId(0, tag, 0) });

function headOf({ batch, number, of, tag, done }: Part, sets: number): Choice[] {
  const sizes = [...count(number, 4), ...count(of, 4), ...count(done, 32), ...count(sets, 32)];
  return [[batch, BATCHES], packTag(tag), ...sizes];
}

/** In capitals, which a QR code holds in two thirds of the room. */
export function packResults({ register, sets, part }: Portion): string {
  const choices = sets.flatMap((set, at) =>
    packSet(set, sets[at - 1] ?? startOf(part.tag), idsOf(register)),
  );
  const body = packChoices([...headOf(part, sets.length), ...choices]);
  const text = [FORMAT, writeClassCode(register), body].join('.').toUpperCase();
  return `${text}.${checksum(text).toUpperCase()}`;
}

/** Splits sets into portions that each pack into `room` characters, and stand alone. */
export function inPortions(
  register: Register,
  sets: readonly PracticeSet[],
  sender: Pick<Part, 'tag' | 'done'>,
  room: number,
): Portion[] {
  const batch = parseInt(checksum(room + sets.map(contentOf).join()), 36) % BATCHES;
  const largest = { ...sender, batch, number: sets.length, of: sets.length };
  const frame = `${FORMAT}.${writeClassCode(register)}..`.length + CHECKSUM_LENGTH;
  const free = room - frame - roomFor(headOf(largest, sets.length)) - 1;
  const sizeOf = (set: PracticeSet, before = startOf(sender.tag)): number =>
    roomFor(packSet(set, before, idsOf(register)));

  const groups: PracticeSet[][] = [[]];
  let used = 0;
  for (const set of sets) {
    if (used > 0 && used + sizeOf(set, groups.at(-1)!.at(-1)) > free)
      [groups[groups.length], used] = [[], 0];
    used += sizeOf(set, groups.at(-1)!.at(-1));
    groups.at(-1)!.push(set);
  }
  return groups.map((group, at) => ({
    register,
    sets: group,
    part: { ...sender, batch, number: at + 1, of: groups.length },
  }));
}

/** Sets that come first-hand are the receiver's to pass on. The rest have been gathered already. */
function unpacked(
  register: Register | undefined,
  sets: readonly (PracticeSet | undefined)[],
  part?: Part,
): Unpacked | Unreadable {
  if (!register || !sets.every(Boolean)) return 'damaged';
  return {
    classes: [
      {
        register,
        sets: sets.map((set) => ({ ...set!, sent: tagOf(set!) !== part?.tag })),
        marks: [],
      },
    ],
    part,
  };
}

function unpackFormat2(code: string, body: string): Unpacked | Unreadable {
  const register = readClassCode(code);
  if (!register || body.length > LONGEST_BODY || !/^[0-9A-Z]+$/.test(body)) return 'damaged';
  const from = unpackChoices(body);
  const [batch, tag] = [from.choice(BATCHES), unpackTag(from)];
  const part = { batch, tag, number: from.count(4), of: from.count(4), done: from.count(32) };
  const length = from.count(32);
  if (length > body.length || part.number < 1 || part.number > part.of || part.of > BATCHES)
    return 'damaged';
  const sets: PracticeSet[] = [];
  while (sets.length < length)
    sets.push(unpackSet(from, sets.at(-1) ?? startOf(tag), idsOf(register)));
  return unpacked(
    register,
    sets.map((set) => readSet(contentOf(set))),
    part,
  );
}

/** Whatever follows the checksum is the rest of somebody's message. */
export function unpackResults(packed: string): Unpacked | Unreadable {
  const [format = ''] = packed.split('.', 1);
  if (!/^\d*$/.test(format)) return 'damaged';
  if (Number(format) > FORMAT) return 'newer';
  // Format 1 was `1.CODE.size.count.set.set….checksum`.
  const isOld = format === '1';
  const parts = (isOld ? packed : packed.toUpperCase()).split('.');
  const end = isOld ? Number(parts[3]) + 4 : 3;
  const check = parts[end]?.slice(0, CHECKSUM_LENGTH).toLowerCase() ?? '';
  if (check.length < CHECKSUM_LENGTH) return 'cutOff';
  if (check !== checksum(parts.slice(0, end).join('.'))) return 'damaged';
  return isOld
    ? unpacked(readClassCode(`${parts[1]}-${parts[2]}`), parts.slice(4, end).map(readFormat1Set))
    : unpackFormat2(parts[1]!, parts[2]!);
}
