import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  applyEvent,
  createDice,
  createMatch,
  isInProgress,
  needOf,
  replay,
  resultOf,
  seatsFor,
  stateOf,
  undoThrow,
} from '@lib/engine';
import {
  adjustMatch,
  claimNumber,
  declineClaim,
  describeEntry,
  GAMES,
  hintForPick,
  makeNumber,
  passDice,
  playersOf,
  questionOf,
  stateSoFar,
  throwDice,
  whyUncounted,
} from '@lib/game';
import { SEEDED } from './arbitraries';
import { fakeBrowser } from './fake-browser';
import { matchAt, settingsAt, thrown } from './tables';

const centennial = (seats, throws, more = '') =>
  matchAt(`?game=centennial&seats=${seats}${more}`, throws);
const made = (match, count) => Array.from({ length: count }).reduce(makeNumber, match);
const asked = (match) => {
  const question = questionOf(match);
  return question && `${question.kind} ${question.seat} ${question.need}`;
};

test('a reader shows a run number by number, and is still asked when it has run out', () => {
  const match = centennial('rc', '123');
  expect([0, 1, 6].map((count) => asked(made(match, count)))).toEqual([
    'make 0 1',
    'make 0 2',
    'make 0 7',
  ]);
  expect(stateSoFar(made(match, 2))).toMatchObject({ places: [3, 1], seat: 0 });
  const passed = passDice(made(match, 6));
  expect([asked(passed), stateOf(passed).places, stateOf(passed).seat]).toEqual([
    undefined,
    [7, 1],
    1,
  ]);
});

test('an overlooked number is lost, and the opponent who needs it may claim that one number', () => {
  const passed = passDice(centennial('rc', '124'));
  expect(asked(passed)).toBe('claim 1 1');
  const state = stateOf(claimNumber(passed));
  expect(state).toMatchObject({ places: [1, 2], seat: 1 });
  expect(state.log.map((entry) => describeEntry(entry, playersOf(seatsFor(1, 1))))).toEqual([
    'You pass. The dice made 1: 1 on a die.',
    'Computer claims the overlooked 1: 1 on a die.',
  ]);
  expect(asked(passDice(made(centennial('rc', '124'), 2)))).toBeUndefined();
});

test('of several who could claim, the next in turn order is asked first', () => {
  const passed = passDice(centennial('prpc', '666 156'));
  const queue = [passed, declineClaim(passed), declineClaim(declineClaim(passed))];
  expect(queue.map(asked)).toEqual(['claim 2 1', 'claim 3 1', 'claim 0 1']);
  expect(asked(claimNumber(passed))).toBeUndefined();
});

test('being asked tells a reader nothing, and nobody else is asked in vain', () => {
  expect(asked(passDice(centennial('rr', '666')))).toBe('claim 1 1');
  expect(asked(passDice(centennial('rpc', '666')))).toBeUndefined();
  expect(hintForPick([2, 4], 5)).toBe('2 + 4 = 6, not 5. Try another way.');
});

test('a number can be claimed on the way back from someone on the way up', () => {
  // To 4 and back: the second seat reaches place 6, which needs a 2.
  const match = thrown(passDice(centennial('rp', '666', '&goal=4')), '126 166');
  const up = passDice(thrown(passDice(made(match, 1)), '346 266'));
  expect([0, 1].map((seat) => needOf(stateOf(up), seat))).toEqual([2, 2]);
  expect(stateOf(claimNumber(up)).places).toEqual([2, 7]);
});

test('a claim from the very last throw decides the game, whose result waits for it', () => {
  const last = centennial('cr', '666 156', '&rounds=1');
  const passed = passDice(last);
  expect([last, passed].map(resultOf)).toEqual([undefined, undefined]);
  expect(isInProgress(passed)).toBe(true);
  expect(resultOf(claimNumber(passed)).outcome).toBe('lost');
});

test('an impossible claim or a short run is refused', () => {
  const state = stateOf(passDice(centennial('rpp', '124')));
  const claim = (from, seat) => () => applyEvent(from, { type: 'claim', seat });
  expect(claim(state, 0)).toThrow(/Only an opponent/);
  expect(claim(claim(state, 1)(), 2)).toThrow(/Only an opponent/);
  expect(claim(applyEvent(state, { type: 'throw', dice: [6, 6, 6] }), 2)).toThrow(
    /Only an opponent/,
  );
  expect(() => replay(settingsAt(''), [{ type: 'throw', dice: [1, 2], took: 0 }])).toThrow(
    /numbers taken/,
  );
});

test('without runs, a pass with a number still to find only earns another look', () => {
  const match = matchAt('?kit=6,6,6&read=1', '146');
  expect(passDice(match)).toBeUndefined();
  expect(asked(makeNumber(match))).toBeUndefined();
});

test('someone who stops reading the dice part-way is given the whole throw', () => {
  const match = made(centennial('rc', '123'), 2);
  const adjusted = adjustMatch(match, settingsAt('?game=centennial&seats=pc'));
  expect([asked(adjusted), stateSoFar(adjusted).places]).toEqual([undefined, [7, 1]]);
});

test('someone who stops reading the dice is not asked about a number that nobody overlooked', () => {
  const passed = passDice(centennial('rrr', '234'));
  const adjusted = adjustMatch(passed, settingsAt('?game=centennial&seats=rrp'));
  expect([adjusted, declineClaim(adjusted)].map(asked)).toEqual(['claim 1 1', undefined]);
});

test('a game that is undone and read better says that its first result stands', () => {
  const device = fakeBrowser().tab();
  const lost = GAMES.beforeSave(
    claimNumber(passDice(centennial('cr', '666 156', '&rounds=1'))),
    device,
  );
  const again = passDice(makeNumber(thrown(GAMES.beforeSave(undoThrow(lost), device), '156')));
  expect(stateOf(again).ending.winners).toEqual([1]);
  expect(whyUncounted(again, true)).toMatch(/that result stands/);
});

test('any careless game is stored whole at every step, and undo leaves nothing half done', () => {
  const moves = fc.array(fc.nat(9), { minLength: 40, maxLength: 60 });
  const tables = fc.constantFrom(
    'rc',
    'rrp',
    'crcr&turn=rollOn',
    'rr&turn=three&rounds=3',
    'rr&goal=4',
  );
  const next = (match, choice) => {
    const question = questionOf(match);
    if (choice === 0) return undoThrow(match) ?? match;
    if (!question) return stateOf(match).ending ? match : throwDice(match);
    if (question.kind === 'claim')
      return (question.move.overlooked && choice > 3 ? claimNumber : declineClaim)(match);
    const more = (match.found ?? 0) < question.move.reading.gained.length;
    return (more && choice > 3 ? makeNumber : passDice)(match);
  };
  fc.assert(
    fc.property(tables, fc.nat(), moves, (table, seed, choices) => {
      let match = createMatch(settingsAt(`?game=centennial&seats=${table}`), createDice(seed));
      for (const choice of choices) {
        const undone = choice === 0 && undoThrow(match);
        match = next(match, choice);
        if (undone) expect(asked(match)).toBeUndefined();
        const stored = v.parse(
          GAMES.format.schema,
          JSON.parse(JSON.stringify({ ...match, savedAt: 1 })),
        );
        expect([asked(stored), stateSoFar(stored).places]).toEqual([
          asked(match),
          stateSoFar(match).places,
        ]);
      }
    }),
    { ...SEEDED, numRuns: 15 },
  );
});
