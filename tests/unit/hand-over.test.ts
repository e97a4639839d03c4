import fc from 'fast-check';
import jsQR from 'jsqr';
import { correction, generate } from 'lean-qr';
import { describe, expect, test } from 'vitest';
import { ALL_FACTS } from '@lib/addition';
import * as practice from '@lib/practice';
import * as records from '@lib/practice-records';
import term from '../fixtures/storage/practice-term-format-1.json';
import { SEEDED } from './arbitraries';
import { fakeBrowser } from './fake-browser';
import { accept, ADDRESS, classOf, DAY, doSet, fileOf, linksFrom, preview, setOf } from './pupils';

const OAK = classOf('K7QMBFGH', ['Ada', 'Ben', ...Array(28).fill('')], 'Oak');
const SETS = [setOf(0, 1, [[[8, 5]], [[1, 1], 2]]), setOf(1, 2, [[[9, 7], 4]])];
const linkOf = (sets) =>
  ADDRESS + practice.packResults(practice.inPortions(OAK, sets, { tag: 'test', done: 0 }, 1e4)[0]);
const LINK = linkOf(SETS);
const FILE = records.writeFile({ classes: [{ register: OAK, sets: SETS, marks: [] }] });
const setsIn = (text) => records.readHandOver(text).classes[0].sets.map(practice.contentOf);

describe('files and links', () => {
  test('a file carries the names, and a link never does', () => {
    const registerIn = (text) => records.readHandOver(text).classes[0].register;
    expect([FILE, LINK].map(registerIn)).toEqual([OAK, classOf(OAK.id, 30)]);
  });

  test('any set comes out of a link as it went in', () => {
    const pupil = fc.constantFrom('1', '30', '40', '31MPT', '999WWW');
    const anySet = fc
      .record({
        id: fc.tuple(
          fc.integer({ min: 0, max: 64 ** 6 - 1 }),
          fc.constantFrom('test', '-_z0'),
          fc.nat(5000),
        ),
        game: fc.boolean(),
        pupil,
        first: fc.option(pupil, { nil: undefined }),
        moves: fc.constantFrom(0, 1, 1799053200),
        removed: fc.boolean(),
        given: fc.array(
          fc.record({
            fact: fc.constantFrom(...ALL_FACTS),
            seconds: fc.option(fc.nat(30), { nil: undefined }),
          }),
          { minLength: 1, maxLength: 13 },
        ),
      })
      .map(({ id, given, removed, ...rest }) => {
        const set = given.reduce(practice.withAnswer, {
          ...rest,
          id: practice.setId(...id),
          answers: '',
        });
        return removed ? practice.reassigned(set, practice.REMOVED) : set;
      });
    fc.assert(
      fc.property(fc.array(anySet, { maxLength: 6 }), (sets) => {
        expect(setsIn(linkOf(sets))).toEqual(sets.map(practice.contentOf));
      }),
      SEEDED,
    );
  });

  const hyphened = (link) =>
    encodeURIComponent(link)
      .replace(/[-_~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
      .replaceAll('%', '-');
  describe.each([
    ['2', LINK],
    ['1', term.link],
  ])('a link of format %s is still read', (_, link) => {
    test.each([
      ['wrapped and quoted by email', link.replace(/.{30}/g, '$&\r\n> ')],
      ['inside a message', `Here it is: <${link}>. Thanks`],
      ['followed by a word', `${link} thanks`],
      [
        'inside a filter’s link',
        `https://filter.example/?url=${encodeURIComponent(link)}&data=05%7C02`,
      ],
      [
        'inside two',
        `https://a.example/?q=${encodeURIComponent(`https://b.example/?u=${encodeURIComponent(link)}&x=1`)}`,
      ],
      ['escaped with hyphens', `https://filter.example/v2/url?u=${hyphened(link)}&d=DwMF`],
      [
        'with stars for its signs',
        `https://filter.example/v3/__${link.replace(/[#~]/g, '*')}__;Iw!!abc$`,
      ],
    ])('%s', (_, text) => expect(setsIn(text)).toEqual(setsIn(link)));
  });

  test.each([
    ['pasted into a message', `Results:\n${FILE}\nThanks`],
    ['with Windows line ends', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
    ['laid out by an editor', JSON.stringify(JSON.parse(FILE), null, 2)],
  ])('a file %s is still read', (_, text) => expect(setsIn(text)).toEqual(setsIn(FILE)));

  test('cut off anywhere, it says so', () => {
    const cuts = (text, from) => [...text.trim()].map((_, at) => text.slice(0, at)).slice(from);
    const texts = [LINK, term.homeLink].flatMap((link) => cuts(link, link.indexOf('=') + 1));
    const refusals = [...texts, ...cuts(FILE, 40), ...cuts(term.file, 40)].map(
      records.readHandOver,
    );
    expect([...new Set(refusals)]).toEqual(['cutOff']);
  });

  test('with any one character changed, it is refused', () => {
    for (let at = LINK.indexOf('=') + 1; at < LINK.length; at++) {
      const changed = LINK.slice(0, at) + (LINK[at] === '1' ? '0' : '1') + LINK.slice(at + 1);
      expect(['damaged', 'cutOff']).toContain(records.readHandOver(changed));
    }
  });

  test.each([
    ['empty', () => ' \n'],
    ['foreign', () => 'Name,2,3,4'],
    ['foreign', () => '{"format":1}'],
    ['newer', () => LINK.replace('=2.', '=3.')],
    ['newer', () => FILE.replace('"format":2', '"format":3')],
    ['damaged', () => FILE.replace('Ada', 'Ava')],
    ['damaged', () => term.file.replace('"Ada"', '7')],
    ['tooLarge', () => LINK.padEnd(50_000_001, 'a')],
  ])('%s is refused as such', (refusal, text) => {
    expect(records.readHandOver(text())).toBe(refusal);
  });
});

describe('a tablet that five children use for a week', () => {
  function week(browser = fakeBrowser()) {
    const device = browser.tab();
    records.joinClass(device, OAK);
    let turn = 0;
    const pupil = () => (++turn % 7 === 0 ? undefined : 2 + ((turn * 5) % 11));
    for (let day = 0; day < 5; day++, browser.time += DAY - 30 * 60_000)
      for (let number = 1; number <= 5; number++, browser.time += 6 * 60_000)
        doSet(device, pupil, { classId: OAK.id, pupil: String(number) });
    return { browser, device };
  }
  const count = (device) => practice.readClassSets(device, OAK.id).length;
  const { browser, device } = week();
  const codes = linksFrom(device, { way: 'code' });

  test('hands over in one link or two codes, which a scanner reads', () => {
    expect([linksFrom(device).length, codes.length]).toEqual([1, 2]);
    for (const text of codes) {
      const code = generate(text, { minCorrectionLevel: correction.L });
      expect(code.size).toBeLessThanOrEqual(65);
      const side = (code.size + 8) * 3;
      const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, at) => {
        const [x, y] = [(at >> 2) % side, Math.floor((at >> 2) / side)].map(
          (each) => Math.floor(each / 3) - 4,
        );
        return code.get(x, y) ? 0 : 255;
      });
      expect(jsQR(pixels, side, side).data).toBe(text);
    }
  });

  test('the receiver knows which parts it has, in any order, and after an undo', () => {
    const teacher = fakeBrowser().tab();
    records.createClass(teacher, OAK);
    const missingParts = () =>
      records.unfinishedGatherings(teacher, OAK.id).map(records.missingParts);
    accept(teacher, codes[1]);
    expect(missingParts()).toEqual([[1]]);
    expect(accept(teacher, codes[0])).toMatchObject({
      gathering: { have: [1, 2] },
      neverArrived: 0,
    });
    expect([missingParts(), count(teacher)]).toEqual([[], 25]);
    records.undoMerge(teacher, []);
    expect(missingParts()).toEqual([[1]]);
  });

  test('next Friday it sends only its own new sets, and a week that never arrived is noticed', () => {
    records.markSent(device, OAK.id, practice.readClassSets(device, OAK.id));
    const elsewhere = Array.from({ length: 200 }, (_, day) =>
      setOf(day, 9, Array(12).fill([[8, 5], 30]), 'else'),
    );
    accept(
      device,
      fileOf(
        OAK,
        elsewhere.map((set) => ({ ...set, sent: true })),
      ),
    );
    week(browser);
    const [link, ...more] = linksFrom(device);
    expect([setsIn(link).length, more]).toEqual([25, []]);
    const teacher = fakeBrowser().tab();
    expect(preview(teacher, link).neverArrived).toBe(25);

    const everything = linksFrom(device, { everything: true });
    expect(Math.max(...everything.map(({ length }) => length))).toBeLessThanOrEqual(1800);
    for (const each of everything) accept(teacher, each);
    expect(count(teacher)).toBe(250);
  });
});
