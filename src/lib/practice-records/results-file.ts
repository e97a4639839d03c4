import * as v from 'valibot';
import { seal, unseal, type Format } from '@lib/platform';
import {
  checksum,
  fromFormat1Register,
  HOME,
  isHome,
  MARKS,
  REGISTERS,
  SETS,
  setsOf,
  unpackResults,
  writeSet,
} from '@lib/practice';
import { MOST_HAND_OVER_BYTES, type HandOver, type Refusal } from './hand-over';
import { readResultsLink } from './results-link';

const KIND = 'Round the Clock practice';
const FORMAT = 2;

const contentsSchema = v.object({
  classes: v.array(v.object({ register: v.unknown(), sets: v.unknown(), marks: v.unknown() })),
  inUse: v.optional(v.string()),
  stores: v.optional(v.record(v.string(), v.array(v.unknown()))),
});

/** Each value is sealed as it is in storage, so the stores' migrations serve files too. */
export function writeFile({ classes, inUse, stores }: HandOver): string {
  const contents = {
    classes: classes.map(({ register, sets, marks }) => ({
      register: seal(register, REGISTERS),
      sets: seal(sets.map(writeSet), SETS),
      marks: seal(marks, MARKS),
    })),
    inUse,
    stores,
  };
  const check = checksum(JSON.stringify(contents));
  return `${JSON.stringify({ kind: KIND, format: FORMAT, contents, check })}\n`;
}

function readFormat1(file: { results: string }): HandOver | Refusal {
  const handOver = unpackResults(file.results);
  if (typeof handOver === 'string') return handOver;
  const [record] = handOver.classes;
  const { id: code, pupils } = record!.register;
  if (isHome({ id: code })) return handOver;
  return {
    classes: [
      { ...record!, register: fromFormat1Register({ ...file, code, size: pupils.length }) },
    ],
  };
}

function readFile(text: string): HandOver | Refusal {
  let refusal: Refusal = 'damaged';
  const open = <T>(sealed: unknown, format: Format<T>): T => {
    const opened = unseal(() => sealed, format);
    if (opened === 'newer') refusal = opened;
    if (!Array.isArray(opened)) throw new Error(opened);
    return opened[0];
  };
  try {
    const file = JSON.parse(text);
    if (!('format' in file)) return readFormat1(file);
    if (file.format > FORMAT) return 'newer';
    if (file.check !== checksum(JSON.stringify(file.contents))) return 'damaged';
    const contents = v.parse(contentsSchema, file.contents);
    const classes = contents.classes.map((each) => {
      const register = open(each.register, REGISTERS);
      const [sets, marks] = [setsOf(open(each.sets, SETS)), open(each.marks, MARKS)];
      return { register: isHome(register) ? HOME : register, sets, marks };
    });
    return { ...contents, classes };
  } catch {
    return refusal;
  }
}

/** Reads the text of a file, or a link. Either may have been pasted into a message. */
export function readHandOver(given: string): HandOver | Refusal {
  if (given.length > MOST_HAND_OVER_BYTES) return 'tooLarge';
  const text = given.trim();
  if (!text) return 'empty';
  if (!text.includes(`"${KIND}"`)) return readResultsLink(text);
  const json = text.slice(Math.max(0, text.indexOf('{')));
  const end = json.lastIndexOf('}') + 1;
  const closed = end > 0 && !/^[,\]]|"/.test(json.slice(end)) && /"(check|results)":/.test(json);
  return closed ? readFile(json.slice(0, end)) : 'cutOff';
}
