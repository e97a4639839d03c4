import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { ALL_FACTS } from '@lib/addition';
import { createGenerator, nextWord } from '@lib/engine';
import * as practice from '@lib/practice';
import * as records from '@lib/practice-records';
import { SEEDED } from './arbitraries';
import { fakeBrowser } from './fake-browser';
import { accept, classOf, DAY, FIRST_DAY, linksFrom, visitBy } from './pupils';

const CLOCKS = [0, -5e9, Date.UTC(2001, 0), FIRST_DAY, FIRST_DAY + 9 * DAY, FIRST_DAY + 400 * DAY];
const which = fc.nat(2);
const step = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), on: which, ...fields });
const anyStep = fc.oneof(
  {
    weight: 6,
    arbitrary: step('practise', { child: fc.nat(9), sums: fc.integer({ min: 1, max: 3 }) }),
  },
  {
    weight: 2,
    arbitrary: step('changeList', { leaves: fc.nat(9), joins: fc.boolean(), turn: fc.nat(5) }),
  },
  {
    weight: 4,
    arbitrary: step('send', {
      to: which,
      by: fc.constantFrom('code', 'file', 'backup', 'setUp'),
      lost: fc.nat(3),
      undo: fc.boolean(),
    }),
  },
  { weight: 2, arbitrary: step('restart', { clock: fc.constantFrom(...CLOCKS) }) },
  { weight: 2, arbitrary: step('fill', { room: fc.constantFrom(0, 30, 120, Infinity, Infinity) }) },
  step('openOld', { file: fc.nat(9) }),
  step('visitOtherClass'),
);

/** Three devices, and the truth about who gave which answer. Children know only their own name. */
function school() {
  const oak = classOf('K7QMBFGH', ['Ada', 'Ben', 'Cy', 'Di'], 'Oak');
  const devices = [0, 1, 2].map(() => {
    const browser = fakeBrowser();
    return { browser, tab: browser.tab() };
  });
  const joinLink = (register) => practice.PRACTICE_LINK.query({ class: register });
  records.createClass(devices[0].tab, oak);
  for (const { tab } of devices.slice(1)) visitBy(tab, joinLink(oak));
  const children = new Map(oak.pupils.map(({ id, name }) => [id, name]));
  const [given, files] = [[], []];
  const registerOn = (tab) => practice.findRegister(tab, oak.id);

  const steps = {
    practise({ tab }, { child, sums }) {
      const roll = practice.onRoll(registerOn(tab));
      if (roll.length === 0) return;
      const { id } = roll[child % roll.length];
      const visit = visitBy(tab, `?for=K7QM-4&pupil=${id}`);
      for (let sum = 0; sum < sums; sum++) {
        // No two answers in a term are alike, so each can be followed to where it ends up.
        const [fact, seconds] = [ALL_FACTS[given.length % 121], Math.floor(given.length / 121)];
        const open = () => practice.openSitting(tab, practice.whoseTurn(tab, visit), {});
        if (!open().asking) practice.closeSitting(tab, open());
        const sitting = open();
        const asking = { ...sitting.asking, fact };
        practice.giveAnswer(tab, { ...sitting, asking }, asking.answer, seconds);
        practice.takeUpUnsaved(tab);
        given.push(`${children.get(id)} ${fact} ${seconds}`);
      }
    },
    changeList({ tab }, { leaves, joins, turn }) {
      const register = registerOn(tab);
      const names = practice
        .onRoll(register)
        .map(({ id }) => children.get(id))
        .filter((_, at) => at !== leaves);
      const named = practice.withPupils(
        register,
        register.pupils.map((each) => ({ ...each, name: children.get(each.id) })),
      );
      const list = [
        ...names.slice(turn),
        ...(joins ? [`Newcomer${children.size}`] : []),
        ...names.slice(0, turn),
      ];
      const lines = records.matchList(
        named,
        list.map((name) => ({ name })),
      );
      const made = records.applyDraft(named, { ...records.draftOf(named), lines });
      if (typeof made === 'string' || !records.saveRegister(tab, made)) return;
      for (const { id, name } of made.pupils) if (!children.has(id)) children.set(id, name);
    },
    send({ tab }, { to, by, lost, undo }) {
      const receiver = devices[to].tab;
      if (by === 'setUp') return void visitBy(receiver, joinLink(registerOn(tab)));
      if (by === 'code') {
        const codes = linksFrom(tab, { way: 'code', classId: oak.id });
        for (const code of codes.filter((_, at) => at !== lost).reverse()) accept(receiver, code);
        records.markSent(tab, oak.id, practice.readClassSets(tab, oak.id));
      } else {
        files.push(
          records.writeFile(
            by === 'file' ? records.fileToSend(tab, registerOn(tab)) : records.backupOf(tab, []),
          ),
        );
        accept(receiver, files.at(-1));
      }
      if (undo) records.undoMerge(receiver, []);
    },
    restart(device, { clock }) {
      device.browser.time = clock;
      device.tab = device.browser.tab(device.tab.notes);
      practice.takeUpUnsaved(device.tab);
    },
    fill: ({ browser }, { room }) => (browser.quota = browser.used() + room),
    openOld: ({ tab }, { file }) => files.length > 0 && accept(tab, files[file % files.length]),
    visitOtherClass: ({ browser }) => visitBy(browser.tab(), joinLink(classOf('K7QMWWWW', 9))),
  };

  /** Every answer on a new device, under the name that it shows, once all three have handed over. */
  function gather() {
    const last = fakeBrowser().tab();
    for (const { tab } of devices) accept(last, records.writeFile(records.backupOf(tab, [])));
    return records
      .readEveryClass(last)
      .flatMap(({ register, sets }) =>
        sets.flatMap((set) =>
          practice
            .answersOf(set)
            .map(
              ({ fact, seconds }) =>
                `${practice.findPupil(register, set.pupil).name} ${fact} ${seconds}`,
            ),
        ),
      );
  }
  return { take: (each) => steps[each.kind](devices[each.on], each), given, gather };
}

afterEach(() => vi.restoreAllMocks());

test('through a careless term, every answer ends once with the child who gave it', () => {
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 20, maxLength: 60 }), (term) => {
      const generator = createGenerator(1);
      vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) =>
        words.fill(nextWord(generator)),
      );
      const { take, given, gather } = school();
      term.forEach(take);
      expect(gather().sort()).toEqual(given.sort());
    }),
    { ...SEEDED, numRuns: 100 },
  );
}, 60_000);
