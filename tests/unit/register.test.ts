import { describe, expect, test } from 'vitest';
import * as practice from '@lib/practice';
import * as records from '@lib/practice-records';
import { fakeBrowser } from './fake-browser';
import { accept, classOf, fileOf, LATER, setOf, visitBy } from './pupils';

const OAK = classOf('K7QMBFGH', ['Ada Low', 'Ben', 'Cy', 'Sam', 'Sam'], 'Oak');
const pasted = (register, ...names) => ({
  ...records.draftOf(register),
  lines: records.matchList(
    register,
    names.map((name) => ({ name })),
  ),
});
const rollOf = (register) =>
  practice.onRoll(register).map(({ id }) => practice.nameOfPupil(register, id));
const questions = ({ lines }) =>
  lines.filter(records.isInQuestion).map(({ name, maybe }) => `${name}: ${maybe}`);

describe('a pasted list', () => {
  test('is matched by name, so one gone and one added moves nobody', () => {
    const draft = pasted(OAK, 'Abe', 'low, ada', 'Cy', 'Sam', 'Sam');
    const after = records.applyDraft(OAK, draft);
    expect(questions(draft)).toEqual([]);
    expect(rollOf(after)).toEqual(['low, ada (1)', 'Cy (3)', 'Sam (4)', 'Sam (5)', 'Abe (6)']);
    expect(records.rollChanges(OAK, after)).toMatchObject({
      joining: [{ name: 'Abe' }],
      leaving: [{ name: 'Ben' }],
    });
    expect(after.tabletsBehind).toBe(true);
    expect(records.applyDraft(OAK, pasted(OAK, 'Sam', 'Sam', 'Cy', 'Ben', 'Ada Low'))).toEqual(OAK);
  });

  test('asks about a name that is nearly one here, and about which of two namesakes stays', () => {
    const draft = pasted(OAK, 'Ada', 'Benjamin', 'Cy', 'Sam');
    expect(questions(draft)).toEqual(['Ada: 1', 'Benjamin: 2', 'Sam: 4,5']);
    const settled = ['1', undefined, '3', '5'].reduce(
      (each, id, at) => records.answered(each, at, id),
      draft,
    );
    expect(rollOf(records.applyDraft(OAK, settled))).toEqual([
      'Ada (1)',
      'Cy (3)',
      'Sam (5)',
      'Benjamin (6)',
    ]);
  });

  test('asks whether a leaver’s name is the leaver, who then has their old number back', () => {
    const without = records.applyDraft(OAK, pasted(OAK, 'Ada Low', 'Cy', 'Sam', 'Sam'));
    const draft = pasted(without, 'Ada Low', 'Ben', 'Cy', 'Sam', 'Sam');
    expect(questions(draft)).toEqual(['Ben: 2']);
    const back = records.applyDraft(without, records.answered(draft, 1, '2'));
    expect(rollOf(practice.mergeRegisters(without, back))).toEqual(rollOf(OAK));
  });

  test('names a class that has gone by numbers, but asks before filling one gap among names', () => {
    const numbered = classOf('K7QM', 3);
    expect(rollOf(records.applyDraft(numbered, pasted(numbered, 'Ada', 'Ben', 'Cy')))).toEqual([
      'Ada (1)',
      'Ben (2)',
      'Cy (3)',
    ]);
    expect(questions(pasted(classOf('K7QM', ['Ada', '', 'Cy']), 'Ada', 'Di', 'Cy'))).toEqual([
      'Di: 2',
    ]);
  });

  test('of more than 40 is refused with the cause', () => {
    expect(records.applyDraft(OAK, pasted(OAK, ...Array(41).fill('Jo')))).toContain('41 pupils');
  });
});

test.each([
  ['Bea', ['2']],
  ['Be', ['2']],
  ['ben', undefined],
  ['Ben Hale', ['2']],
  ['', undefined],
])('typing “%s” over Ben asks about %j', (name, maybe) => {
  expect(records.retyped(OAK, { id: '2', name: 'Ben' }, name).maybe).toEqual(maybe);
});

test('a leaver is not counted, and their late sets never go to the newcomer', () => {
  const after = records.applyDraft(OAK, pasted(OAK, 'Ada Low', 'Di', 'Cy', 'Sam', 'Sam'));
  const device = fakeBrowser().tab();
  records.createClass(device, after);
  accept(device, fileOf(OAK, [setOf(0, 2, [[[8, 5]]])]));
  const register = practice.currentRegister(device);
  const pupils = records.pupilsOf(register, practice.readClassSets(device, OAK.id), LATER);
  expect(rollOf(register)).toEqual(rollOf(after));
  expect(pupils.filter(({ timeline }) => timeline.length).map(({ name }) => name)).toEqual(['Ben']);
  expect(records.teachNext(records.classMap(pupils)).first).toEqual([]);
  const visit = visitBy(device, '?pupil=2');
  expect([practice.whoseTurn(device, visit), practice.problemsOf(visit).length]).toEqual([
    undefined,
    1,
  ]);
});

test('two devices that each add the next number make two pupils, told apart by a letter', () => {
  const adding = (id) => practice.withPupils(OAK, [practice.unnamed(id)]);
  const merged = practice.mergeRegisters(adding('6FGH'), adding('6KMN'));
  expect(rollOf(merged).slice(-2)).toEqual(['Pupil 6F', 'Pupil 6K']);
  expect([adding('6FGH'), merged].map((each) => practice.pupilCalled(each, '6')?.id)).toEqual([
    '6FGH',
    undefined,
  ]);
});

describe('a class’s code', () => {
  const register = practice.withPupils(classOf('K7QMBFGH', 28), [
    { id: '7', name: '', moves: 1 },
    practice.unnamed('29MPT'),
  ]);
  const code = practice.writeClassCode(register);

  test('carries who has joined and left, in any letter case', () => {
    expect(code).toMatch(/^K7QM-28-BFGH-7X-29MPT-[A-Z]$/);
    expect(practice.readClassCode(code.toLowerCase())).toEqual(register);
  });

  test('is refused with a slip in it, or a part left off', () => {
    for (const typed of [
      code.replace('7X', '8X'),
      code.replace('28', '29'),
      code.slice(0, -2),
      'K7QM-41',
      'K7QM',
    ])
      expect(practice.readClassCode(typed)).toBeUndefined();
  });

  test.each([
    ['K7QM-29', 1],
    ['K7QM-12', 2],
    [code, 2],
  ])('on a tablet of K7QM-28, %s leaves %i classes', (other, classes) => {
    const device = fakeBrowser().tab();
    for (const each of ['K7QM-28', other, other]) visitBy(device, `?class=${each}`);
    expect(practice.readRegisters(device)).toHaveLength(classes);
  });
});

test('a tablet shortens long names only as far as still tells them apart', () => {
  const names = [
    'Mohammed Ali Khan',
    'Mohammed Ali Khalil',
    'Alexandra Whitfield',
    'Alexander Whitfield',
    'Isla Marsh',
  ];
  expect(names.map((name) => practice.shortName(name, names))).toEqual([
    'Mohammed Khan',
    'Mohammed Khalil',
    'Alexandra',
    'Alexander',
    'Isla Marsh',
  ]);
});

test('a draft saves only what was changed in it, over what another tab has done since', () => {
  const draft = { ...records.draftOf(classOf(OAK.id, 5)), title: 'Year 1' };
  expect(records.applyDraft(OAK, draft)).toEqual({ ...OAK, title: 'Year 1' });
});

test('a name typed into the one blank among names is asked about', () => {
  expect(
    records.retyped(classOf('K7QM', ['Ada', '', 'Cy']), { id: '2', name: '' }, 'Eve').maybe,
  ).toEqual(['2']);
});
