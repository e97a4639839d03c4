import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { loadActivities } from '@activities';
import { facesOf } from '@activities/mystery/die';
import { ALL_FACTS, nameFact } from '@lib/addition';
import { ENDING, faultsIn, lessonOf } from '@lib/lesson';
import { readProse } from '@lib/text';
import * as own from '@lib/own-lessons';
import { memoryDevice, unseal } from '@lib/platform';
import { checksum } from '@lib/practice';
import { PLANS } from '../../src/content/plans';

const { copyOf, planOf, packLesson, unpackLesson, readTypedSums, REFUSALS, MOST } = own;
const activities = await loadActivities();
const books = await own.loadPhrasebooks();
const sample = (name) => readFileSync(`tests/fixtures/storage/own-lesson-${name}`, 'utf8');
const FILE = sample('file-format-1.json');
const SAMPLE = JSON.parse(FILE).data;
const faults = (lesson) => faultsIn(planOf(lesson), activities, []);
const withScreens = (...screens) => own.withStep(own.emptyLesson(), '1', () => ({ screens }));
const sums = (list, more = {}) => ({ activity: 'add', settings: {}, sums: list, ...more });

/** Every scene, from the title to the ending. */
function play(plan) {
  const lesson = lessonOf(plan, activities);
  const scenes = [];
  let session = lesson.link.read('').state;
  for (let next; (next = lesson.step(session, 'forward')); session = next)
    scenes.push(lesson.scene(next));
  expect(lesson.showing(session).name).toBe(ENDING);
  return scenes;
}
const asked = (plan) =>
  play(plan).flatMap(({ board }) =>
    board?.step?.answered ? nameFact(board.step.terms.map(({ value }) => value)) : [],
  );

describe('typed sums', () => {
  test.each([
    ['8+5, 7 + 6', ['8 + 5', '7 + 6']],
    ['8+5 7+6;\n9 +2', ['8 + 5', '7 + 6', '9 + 2']],
    [
      '8 + ? = 13, 7+_=10, 6 + □ = 9, 5 + = 7, 13 = 9 + …',
      ['8 + ? = 13', '7 + ? = 10', '6 + ? = 9', '5 + ? = 7', '9 + ? = 13'],
    ],
    ['8 + 5 = 13, 7 + 6 = ?, 2+2=', ['8 + 5', '7 + 6', '2 + 2']],
    ['8 + 5 = 7 + 6 =', ['8 + 5', '7 + 6']],
    ['1. 8+5\r\n2) 7+6\n- 3+3\n• 4 plus 4.', ['8 + 5', '7 + 6', '3 + 3', '4 + 4']],
    ['８＋５\u00a0and 4+3+6, 8+5,', ['8 + 5', '4 + 3 + 6']],
  ])('%j', (typed, read) =>
    expect(readTypedSums(typed)).toMatchObject({ sums: read, problems: [] }),
  );

  test.each([
    ['12+3', 'The dice go from 0 to 10'],
    ['8+5=12', '8 + 5 makes 13'],
    ['8+?=5', '8 is already more than 5'],
    ['13 − 5', '5 + ? = 13'],
    ['8x5', 'Write it like'],
    ['8.5', 'Write it like'],
    ['?+?=10', 'Write it like'],
    ['8+', 'Write it like'],
  ])('%j is left out, with the reason', (typed, reason) => {
    expect(readTypedSums(`2+2, ${typed}`)).toMatchObject({
      sums: ['2 + 2'],
      problems: [expect.stringContaining(reason)],
    });
  });

  test('an unknown start is turned round, and she is told', () => {
    expect(readTypedSums('? + 5 = 13').remarks).toEqual(['? + 5 = 13 is asked as 5 + ? = 13.']);
  });

  test('whatever is typed can be played', () => {
    const typed = fc.string({
      unit: fc.constantFrom(...'0123 ,?=', '+', '+', '10', '8+5,', '+?=9 '),
      maxLength: 30,
    });
    fc.assert(
      fc.property(
        typed,
        (text) => void expect(faults(withScreens(sums(readTypedSums(text).sums)))).toEqual([]),
      ),
      { numRuns: 60 },
    );
  });
});

describe('a lesson as a plan', () => {
  test('a mixed list is asked in order, and the same list feeds the sheets and the tablets', () => {
    const tablets = { activity: 'tablets', settings: {}, sums: ['9 + 9'] };
    const lesson = withScreens(
      sums(['1 + 1'], { apart: true }),
      sums(['8 + 5', '7 + ? = 10', '10 + 3 + 6', '2 + 6']),
      tablets,
    );
    const plan = planOf(lesson);
    expect(asked(plan)).toEqual(['1 + 1', '8 + 5', '7 + 3', '10 + 3 + 6', '2 + 6']);
    const queries = [
      ...own
        .sheetsOf(lesson)
        .slice(0, 4)
        .map(({ path }) => path.split('?')[1]),
      plan.practice,
      plan.steps[0].screens.at(-1).link,
    ];
    expect(queries.map((query) => new URLSearchParams(query).get('facts'))).toEqual(
      Array(6).fill('8.5,7.3,2.6,9.9'),
    );
  });

  test.each(own.KINDS)(
    '$name plays as it starts, and with any one field set or emptied',
    (kind) => {
      const screen = own.screenOf(kind);
      const values = ({ type, options, most }) =>
        options
          ?.map(([value]) => value)
          .filter((_, at, all) => at < 7 || at === all.length - 1) ?? [
          '',
          ...{
            text: [' ', '&%#+\n'.padEnd(most, 'é')],
            switch: ['1'],
            illustration: ['cup'],
          }[type],
        ];
      const changed = (from) =>
        kind
          .fields(from.settings)
          .flatMap((field) => values(field).map((value) => own.withField(field, from, value)));
      // Menus offer what suits the other settings, so each pair of choices is tried as well.
      const once = changed(screen);
      const screens = kind.fields(screen.settings).length > 4 ? once : once.flatMap(changed);
      expect(
        faults(
          withScreens(
            screen,
            ...(kind.addends ? [{ ...screen, sums: ['8 + 5', '0 + ? = 0'] }] : []),
          ),
        ),
      ).toEqual([]);
      expect(own.whyUnplayable(withScreens(screen, ...screens), activities)).toBeUndefined();
    },
  );

  test('every activity can be added, and shows each of our screens in its own words', () => {
    expect(own.KINDS.map(({ activity }) => activity).sort()).toEqual(
      Object.keys(activities).sort(),
    );
    const screens = PLANS.flatMap((plan) => copyOf(plan).steps).flatMap((step) => step.screens);
    const unnamed = screens.flatMap((screen) => {
      const kind = own.kindOf(screen);
      return kind
        .fields(screen.settings)
        .map((field) => [field, own.readField(field, screen, kind)])
        .filter(
          ([{ type, options }, value]) =>
            type !== 'samples' && options?.every(([each]) => each !== value),
        )
        .map(([{ label }, value]) => `${kind.name}, ${label}: ${value}`);
    });
    expect([...new Set(unnamed)]).toEqual([]);
  });

  test('no choice from a menu makes one of our screens unplayable', () => {
    const ours = PLANS.flatMap((plan) => copyOf(plan).steps).flatMap((step) => step.screens);
    const changed = ours.flatMap((screen) =>
      own
        .kindOf(screen)
        .fields(screen.settings)
        .flatMap((field) =>
          (field.options ?? []).map(([value]) => own.withField(field, screen, value)),
        ),
    );
    const refused = changed.flatMap(
      (screen) => own.whyUnplayable(withScreens(screen), activities) ?? [],
    );
    expect([...new Set(refused)]).toEqual([]);
  });

  test('the mystery die is what its menu says', () => {
    const [{ options }] = own.kindOf({ activity: 'mystery' }).fields({});
    expect(options.slice(1).map(([seed, name]) => [name, facesOf(Number(seed)).length])).toEqual([
      ['Fair', 6],
      ['A little loaded', 7],
      ['Heavily loaded', 8],
    ]);
  });

  test('her sums of three numbers go on a sheet of their own', () => {
    const [{ path }] = own.sheetsOf(withScreens(sums(['4 + 3 + 6', '10 + 2 + 2'])));
    expect(path).toBe('/print/worksheet/?topic=three&throws=436,10.2.2&seed=1');
  });

  test('a story asks for what she left out, and brings its own worksheet', () => {
    const lesson = withScreens(sums(['4 + 3', '6 + ? = 9'], { activity: 'story' }));
    expect(planOf(lesson).steps[0].screens.map(({ link }) => link)).toEqual([
      'facts=4.3',
      'facts=6.3&unknown=second',
    ]);
    expect(own.sheetsOf(lesson).map(({ path }) => path)).toContain(
      '/print/worksheet/?facts=4.3,6.3&seed=1&topic=stories',
    );
  });

  test('her text cannot link, or draw dice that do not exist', () => {
    const text = '[a](/x) [b](//example.org) **[c](/y)** [d]](](/z) [99999] [1,1,1,1,1]';
    const lesson = {
      ...own.withStep(SAMPLE, SAMPLE.steps[0].id, () => ({ notes: text, ask: text, answer: text })),
      aim: text,
      kit: text,
      sections: [{ title: text, text }],
    };
    const { aim, kit, steps, sections } = planOf(lesson);
    const spans = [aim, kit, steps[0].notes, steps[0].ask, steps[0].answer, sections[0].text]
      .flatMap(readProse)
      .flatMap(({ lines }) => lines.flat());
    expect(new Set(spans.map(({ kind }) => kind))).toEqual(new Set(['text', 'bold']));
  });

  test('addresses in a file are dropped', () => {
    const page = { label: 'Here', path: '/elsewhere/' };
    const file = JSON.parse(FILE);
    file.data.worksheet = page;
    file.data.steps[0].pages = [page];
    expect(JSON.stringify(planOf(own.readLessonFile(JSON.stringify(file))))).not.toContain(
      'elsewhere',
    );
  });
});

describe.each(PLANS)('a copy of $path', (plan) => {
  const copy = copyOf(plan);

  test('is within the limits, and sound', () => {
    expect(own.readLessonFile(own.writeLessonFile(copy))).toEqual(copy);
    expect(faults(copy)).toEqual([]);
  });

  test('with a few changes, fits a link of 2,000 characters (if not: node scripts/add-phrasebooks.js)', async () => {
    const notes =
      'Use the big magnetic counters on the easel first. Green table works with the teaching assistant, and needs cubes. Keep the quick finishers for the stretch question after break, and remember that the hall is booked at eleven.';
    const lesson = own.withStep(
      { ...copy, id: 'mk3v9x2a-1h7c0qz', title: 'Tuesday, Oak class' },
      copy.steps[1].id,
      () => ({ notes, screens: [sums(['9 + 4', '8 + ? = 15', '7 + 5'])] }),
    );
    const packed = packLesson(lesson, books);
    expect(
      `https://a-school.example.org/round-the-clock/lesson/#plan=${packed}`.length,
    ).toBeLessThan(2000);
    expect(await unpackLesson(packed)).toEqual(lesson);
  });
});

describe('what was released still opens', () => {
  const { link, phrasebooks } = JSON.parse(sample('link-format-1.json'));

  test('from storage, a file and a link', async () => {
    expect(unseal(() => JSON.parse(sample('format-1.json')), own.OWN_LESSONS)).toEqual([
      { ...SAMPLE, changedAt: 1798545600000 },
    ]);
    expect(own.readLessonFile(`\ufeff${FILE.replaceAll('\n', '\r\n')}`)).toEqual(SAMPLE);
    expect(await unpackLesson(link)).toEqual(SAMPLE);
    expect(asked(planOf(SAMPLE)).slice(0, 3)).toEqual(['8 + 5', '7 + 3', '4 + 3 + 6']);
  });

  test('no phrasebook has been changed or removed', () => {
    expect(Object.values(books).map(checksum)).toEqual(Object.keys(books));
    expect(Object.keys(books).sort()).toEqual(phrasebooks.sort());
  });
});

describe('refusals', () => {
  const packed = packLesson(SAMPLE, books);
  const signed = (body) => `${body}.${checksum(body)}`;
  const holding = (text) =>
    signed(`1.0.${Buffer.from(deflateSync(strToU8(text))).toString('base64url')}`);
  const changed = (change) => {
    const file = JSON.parse(FILE);
    change(file.data, file);
    return own.readLessonFile(JSON.stringify(file));
  };

  test('a link that mail has wrapped or punctuated opens', async () => {
    expect(await unpackLesson(`${packed.replace(/.{70}/g, '$&%0D%0A')}).`)).toEqual(SAMPLE);
  });

  test('a link that is cut off anywhere says so', async () => {
    for (let length = 0; length < packed.length; length++)
      expect(await unpackLesson(packed.slice(0, length))).toBe(REFUSALS.cutOff);
  });

  test.each([
    ['damaged', packed.replace(/(?<=^.{40})./, (letter) => (letter === 'A' ? 'B' : 'A'))],
    ['damaged', 'hello'],
    ['damaged', signed('1.0.____')],
    ['damaged', holding('null')],
    ['newer', '2.anything'],
    ['newer', signed('1.constructor.AAAA')],
    ['newer', holding('{"format":2,"data":{}}')],
    ['tooLarge', holding(' '.repeat(20_000_000))],
    ['tooLarge', '1'.repeat(own.MOST_LINK_LENGTH + 1)],
  ])('a link: %s (%#)', async (cause, link) =>
    expect(await unpackLesson(link)).toBe(REFUSALS[cause]),
  );

  test('a file', async () => {
    expect(own.readLessonFile(' ')).toBe(REFUSALS.empty);
    expect(own.readLessonFile('Name,Sums')).toBe(REFUSALS.foreign);
    expect(
      own.readLessonFile(
        readFileSync('tests/fixtures/storage/practice-file-format-1.json', 'utf8'),
      ),
    ).toBe(REFUSALS.backup);
    expect(own.readLessonFile(FILE.slice(0, 900))).toBe(REFUSALS.cutOff);
    expect(changed((_, file) => file.format++)).toBe(REFUSALS.newer);
    expect(changed((data) => (data.steps[1].minutes = '4'))).toContain(
      '“steps 2 minutes”: it should be a whole number',
    );
    expect(changed((data) => (data.steps = Array(50_000).fill(0)))).toContain(
      'there are more than 20',
    );
    expect(
      changed(
        (data) =>
          (data.steps = Array(20).fill({ ...data.steps[0], notes: '語'.repeat(MOST.prose) })),
      ),
    ).toBe(REFUSALS.tooLarge);
    expect(await own.openLessonFile(new Blob([new Uint8Array(own.MOST_FILE_BYTES + 1)]))).toBe(
      REFUSALS.fileTooLarge,
    );
    expect(
      await own.openLessonFile(new Blob([Buffer.from(FILE.replace('Oak', 'Chêne'), 'latin1')])),
    ).toBe(REFUSALS.notUtf8);
  });

  test.each([
    [
      { activity: 'constructor', settings: {} },
      'step 1: there is no activity called “constructor”',
    ],
    [{ activity: 'slide', settings: { src: '/x' } }, 'step 1: “slide” has no setting “src”'],
    [sums(['80 + 5']), 'step 1: “80 + 5” is not a sum'],
  ])('a screen that cannot be played is named (%#)', (screen, fault) => {
    expect(own.whyUnplayable(withScreens(screen), activities)).toContain(fault);
  });

  test('a long race is not refused for its length', () => {
    const race = {
      activity: 'race',
      settings: { teams: '6', rounds: 'none', goal: '20', kit: '0-10,0-10,0-10' },
    };
    expect(own.whyUnplayable(withScreens(race), activities)).toBeUndefined();
  });

  test('screens of two activities that claim to be one still play', () => {
    play(
      planOf(
        withScreens(sums(['1 + 2'], { shares: 'constructor' }), {
          activity: 'vote',
          settings: {},
          shares: 'constructor',
        }),
      ),
    );
  });
});

describe('keeping and editing', () => {
  const start = () => {
    const device = memoryDevice();
    const { id } = own.keepLesson(device, SAMPLE);
    return { device, id, editing: own.editLesson(device, id) };
  };
  const titled = (title) => (lesson) => ({ ...lesson, title });

  test('typing is undone as one, also after the page has been left', () => {
    const { device, id, editing } = start();
    for (const title of ['T', 'Te', 'Ten']) editing.change(titled(title), 'title');
    editing.change((lesson) => ({ ...lesson, steps: lesson.steps.slice(1) }));
    const later = own.editLesson(device, id);
    later.go('undo');
    expect(later.lesson()).toMatchObject({ title: 'Ten', steps: SAMPLE.steps });
    later.go('undo');
    expect([later.lesson().title, later.can('undo')]).toEqual([SAMPLE.title, false]);
    later.go('redo');
    expect(later.lesson().title).toBe('Ten');
  });

  test('a change that would pass a limit is refused, and a deleted lesson stays deleted', () => {
    const { device, id, editing } = start();
    expect(editing.change(titled('x'.repeat(MOST.title + 1)))).toBe(false);
    own.deleteLesson(device, id);
    expect(editing.change(titled('Back'))).toBe(false);
    expect(own.ownLessons(device)).toEqual([]);
  });

  test('keeping twice makes one, and duplicating makes another', () => {
    const { device, id } = start();
    expect(own.keepLesson(device, SAMPLE).id).toBe(id);
    own.duplicateLesson(device, own.duplicateLesson(device, SAMPLE));
    expect(
      own
        .ownLessons(device)
        .map(({ title }) => title)
        .sort(),
    ).toEqual(['', ' (2)', ' (3)'].map((end) => SAMPLE.title + end));
  });

  test('a backup replaces nothing, and adds nothing twice', () => {
    const held = [{ ...SAMPLE, title: 'Changed since' }];
    const added = own.lackingLessons([SAMPLE], held);
    expect(added).toEqual([{ ...SAMPLE, id: expect.not.stringMatching(SAMPLE.id) }]);
    expect(own.lackingLessons([SAMPLE], [...held, ...added])).toEqual([]);
  });
});

describe('a lesson from shaky sums', () => {
  test('any one sum makes a sound lesson that asks it', () => {
    for (const fact of ALL_FACTS) {
      const lesson = own.lessonFromShaky([fact], [[1, 1]]);
      expect(faults(lesson), nameFact(fact)).toEqual([]);
      expect(own.factsIn(lesson)).toEqual([fact]);
    }
  });

  test('it warms up on what the strategy rests on, which stays off the sheets', () => {
    const shaky = [
      [6, 7],
      [8, 5],
      [9, 4],
    ];
    const lesson = own.lessonFromShaky(shaky, [
      [1, 1],
      [3, 4],
      [8, 2],
      [2, 8],
      [9, 1],
      [10, 3],
    ]);
    expect(lesson.steps.map(({ title }) => title)).toEqual([
      'Sums we know',
      'Bridging ten',
      'Using doubles',
      'With a partner',
      'Practise',
      'Exit question',
    ]);
    expect(lesson.steps[0].screens[0].sums).toEqual(['8 + ? = 10', '9 + ? = 10', '10 + 3']);
    expect(lesson.steps.at(-1).answer).toBe('13. Move 2 to fill the ten, which leaves 3.');
    expect(own.factsIn(lesson).sort()).toEqual(shaky);
  });

  test('every sum at once, with none known, still makes one that can be kept', () => {
    const lesson = own.lessonFromShaky(ALL_FACTS);
    expect(own.readLessonFile(own.writeLessonFile(lesson))).toEqual(lesson);
    expect(faults(lesson)).toEqual([]);
  });
});
