import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as practice from '@lib/practice';
import { SEEDED } from './arbitraries';
import { fakeBrowser } from './fake-browser';
import { setOf } from './pupils';

const OAK = { code: 'K7QM', size: 28, title: 'Oak', names: ['Ada', 'Ben'], named: 5 };
const ELM = { ...practice.HOME, code: 'B2CD', size: 28 };
const SETS = [setOf(0, 1, [[[8, 5]], [[1, 1], 2]]), setOf(1, 2, [[[9, 7], 4]])];
const HAND_OVER = { register: OAK, sets: SETS };
const LINK = `https://example.org/teach/class/${practice.FRAGMENT}${practice.pack(HAND_OVER)}`;
const FILE = practice.writeFile(HAND_OVER);

const accept = (device, handOver, to = { code: handOver.register.code }) =>
  practice.acceptArrival(device, handOver, to);
const preview = (device, handOver) =>
  practice.previewArrival(device, handOver, { code: handOver.register.code });
const held = (device, code = OAK.code) => practice.mergeSets(practice.readClassSets(device, code));
const holding = (...handOvers) => {
  const device = fakeBrowser().tab();
  for (const handOver of handOvers) accept(device, handOver);
  return device;
};

describe('merging', () => {
  test('any order and any repetition of hand-overs gives the same class', () => {
    const answers = [[[8, 5]], [[1, 1], 2], [[9, 7], 9]];
    // Copies of a few sets, each caught part-way, moved or removed on some device.
    const anyCopy = fc
      .record({
        day: fc.nat(2),
        length: fc.integer({ min: 1, max: 3 }),
        to: fc.constantFrom(0, 0, 2, 3, practice.REMOVED),
        at: fc.nat(2),
      })
      .map(({ day, length, to, at }) => {
        const set = setOf(day, 1, answers.slice(0, length));
        return to ? practice.reassigned(set, to, at * 1000) : set;
      });
    const anyHandOver = fc.record({
      register: fc.constantFrom(
        OAK,
        { ...OAK, size: 30, names: ['Cy'] },
        { ...ELM, code: OAK.code },
      ),
      sets: fc.array(anyCopy, { maxLength: 4 }),
    });
    const outcome = (handOvers) => {
      const device = holding(
        ...handOvers.map((each) => practice.readHandOver(practice.writeFile(each))),
      );
      return [practice.currentRegister(device), held(device)];
    };
    fc.assert(
      fc.property(anyHandOver, anyHandOver, anyHandOver, (a, b, c) => {
        expect(outcome([c, a, b, a])).toEqual(outcome([a, b, c]));
        expect(outcome([b, c, a])).toEqual(outcome([a, b, c]));
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  test('a pupil who used two tablets comes out whole', () => {
    const on = (day, tag) => ({ register: OAK, sets: [setOf(day, 7, [[[8, 5], 2]], tag)] });
    const progress = practice.progressOf(held(holding(on(1, 'left'), on(0, 'rite'))));
    expect(practice.factsThatAre('known', progress)).toEqual([[8, 5]]);
  });

  test('the preview says what is new, and changes nothing', () => {
    const device = holding({ register: OAK, sets: [setOf(0, 1, [[[8, 5]]])] });
    const before = held(device);
    expect(preview(device, HAND_OVER)).toMatchObject({
      fresh: SETS,
      alreadyHere: 0,
      changesAnything: true,
    });
    expect(held(device)).toEqual(before);
    accept(device, HAND_OVER);
    expect(preview(device, practice.readHandOver(LINK))).toMatchObject({
      fresh: [],
      alreadyHere: 2,
      changesAnything: false,
    });
  });

  test('a set that was moved or removed stays so, and the correction travels', () => {
    const teacher = holding(HAND_OVER);
    practice.moveSets(teacher, OAK.code, [SETS[0]], 9);
    practice.moveSets(teacher, OAK.code, [SETS[1]], practice.REMOVED);
    expect(preview(teacher, HAND_OVER)).toMatchObject({ removedHere: 1, changesAnything: false });
    accept(teacher, HAND_OVER);
    expect(held(teacher).map(({ pupil }) => pupil)).toEqual([9, practice.REMOVED]);
    expect(preview(holding(HAND_OVER), { register: OAK, sets: held(teacher) }).corrected).toBe(2);
  });

  test('two classes stay apart, unless the teacher says that they are one', () => {
    const other = { register: ELM, sets: [setOf(2, 1, [[[3, 4]]])] };
    const apart = holding(HAND_OVER, other);
    expect([held(apart), held(apart, ELM.code)]).toEqual([SETS, other.sets]);
    const together = holding(HAND_OVER);
    expect(practice.otherHomesFor(together, other)).toEqual([OAK]);
    accept(together, other, OAK);
    expect([held(together).length, practice.readRegisters(together)]).toEqual([3, [OAK]]);
  });

  test('practice from home joins a class under the number that the teacher gives', () => {
    const device = holding(HAND_OVER);
    const home = { register: practice.HOME, sets: [setOf(3, 0, [[[3, 4]]])] };
    expect(practice.needsPupil(home, OAK)).toBe(true);
    accept(device, home, { code: OAK.code, pupil: 7 });
    expect(practice.readSets(device, { code: OAK.code, pupil: 7 })).toHaveLength(1);
  });

  test('practice from home goes to the class in use unless told otherwise, and never displaces it', () => {
    const home = { register: practice.HOME, sets: [setOf(3, 0, [[[3, 4]]])] };
    const device = holding({ register: ELM, sets: [] }, HAND_OVER);
    expect(practice.usualDestination(device, home)).toEqual({ code: OAK.code });
    expect(practice.usualDestination(device, { register: ELM, sets: [] })).toEqual({
      code: ELM.code,
    });
    expect(practice.usualDestination(holding(), home)).toEqual({ code: 'HOME' });
    accept(device, home);
    expect(practice.currentRegister(device)).toEqual(OAK);
  });

  test('an erased pupil leaves no name or answer, and an old file does not bring them back', () => {
    const browser = fakeBrowser();
    const device = browser.tab();
    accept(device, HAND_OVER);
    practice.erasePupil(device, OAK, 1);
    accept(device, HAND_OVER);
    expect([...browser.stored.values()].join()).not.toMatch(new RegExp(`Ada|${SETS[0].answers}`));
    practice.eraseClass(device, OAK.code);
    expect([...browser.stored.keys()]).toEqual([]);
    accept(device, practice.readHandOver(FILE));
    expect([practice.currentRegister(device), held(device)]).toEqual([OAK, SETS]);
  });
});

describe('files and links', () => {
  test('a file carries the names, and a link never does', () => {
    expect(practice.readHandOver(FILE)).toEqual(HAND_OVER);
    expect(practice.readHandOver(LINK)).toEqual({
      register: { ...ELM, code: OAK.code },
      sets: SETS,
    });
    expect(LINK).toBe(LINK.replace(/Ada|Ben|Oak/g, ''));
  });

  test('the format 1 file opens whole', () => {
    const text = readFileSync('tests/fixtures/storage/practice-file-format-1.json', 'utf8');
    expect(practice.readHandOver(text)).toEqual(HAND_OVER);
  });

  test.each([
    ['wrapped and quoted by email', LINK.replace(/.{30}/g, '$&\r\n> ')],
    ['inside a message', `Here it is: <${LINK}>. Thanks`],
    ['a file pasted into a message', `Results:\n${FILE}\nThanks`],
    ['followed by a word', `${LINK} thanks`],
    ['a file with Windows line ends', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ])('%s, it is still read', (_, text) => {
    expect(practice.readHandOver(text).sets).toEqual(SETS);
  });

  test('cut off anywhere, it says so', () => {
    const cuts = (text, from) => [...text.trim()].map((_, at) => text.slice(0, at)).slice(from);
    const refusals = [...cuts(LINK, LINK.indexOf('=') + 1), ...cuts(FILE, 40)].map(
      practice.readHandOver,
    );
    expect([...new Set(refusals)]).toEqual(['cutOff']);
  });

  test('with any one character changed, it is refused', () => {
    for (let at = LINK.indexOf('=') + 1; at < LINK.length; at++) {
      const changed = LINK.slice(0, at) + (LINK[at] === '1' ? '0' : '1') + LINK.slice(at + 1);
      expect(['damaged', 'cutOff']).toContain(practice.readHandOver(changed));
    }
  });

  test.each([
    ['empty', ' \n'],
    ['foreign', 'Name,2,3,4'],
    ['foreign', '{"format":1}'],
    ['newer', LINK.replace('=1.', '=2.')],
    ['damaged', FILE.replace('"Ada"', '7')],
    ['damaged', FILE.replace('.28.', '.27.')],
    ['tooLarge', LINK.padEnd(2_000_001, 'a')],
  ])('%s is refused as such', (refusal, text) => {
    expect(practice.readHandOver(text)).toBe(refusal);
  });

  test('parts each stand alone, fit their room, and start with the latest news', () => {
    const sets = Array.from({ length: 100 }, (_, day) =>
      setOf(day, 1, Array(12).fill([[8, 5], 2])),
    );
    sets[0] = practice.reassigned(sets[0], 2, Date.UTC(2028, 0));
    const parts = practice.inParts({ register: OAK, sets }, 1100);
    const links = parts.map((part) => practice.FRAGMENT + practice.pack(part));
    expect(Math.max(...links.map((link) => link.length))).toBeLessThan(1140);
    expect(parts[0].sets.slice(0, 2)).toEqual([sets[0], sets[99]]);
    expect(held(holding(...links.map(practice.readHandOver)))).toEqual(sets);
  });
});
