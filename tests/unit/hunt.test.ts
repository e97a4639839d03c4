import { describe, expect, test } from 'vitest';
import { checkPicks, isComplete, stillToFind, togglePick, tryThrow, type Finds } from '@lib/hunt';
import { STANDARD_RULES } from '@lib/rules';

const ELEVEN = { event: { kind: 'total', value: 11 }, rules: STANDARD_RULES } as const;
const NONE: Finds = { found: [] };
const pick = (finds: Finds, ...throws: number[][]): Finds => throws.reduce(togglePick, finds);

describe('a hunt', () => {
  test('takes a hit once, and never a miss', () => {
    const one = tryThrow(NONE, ELEVEN, [6, 5])!;
    expect(stillToFind(one, ELEVEN)).toEqual([[5, 6]]);
    expect(tryThrow(one, ELEVEN, [6, 5])).toBeUndefined();
    expect(tryThrow(one, ELEVEN, [6, 6])).toBeUndefined();
  });

  test('judges nothing until the picks are checked', () => {
    const picked = pick(NONE, [5, 6], [1, 1], [6, 6], [1, 1]);
    expect(stillToFind(picked, ELEVEN)).toHaveLength(2);
    expect(checkPicks(picked, ELEVEN)).toEqual({
      found: [[5, 6]],
      picked: [],
      missed: [[6, 6]],
      told: true,
    });
  });

  test('is complete when the last miss is dropped, and a stray tap loses no find', () => {
    const checked = checkPicks(pick(NONE, [5, 6], [6, 5], [6, 6]), ELEVEN);
    expect(isComplete(checked, ELEVEN)).toBe(false);
    expect(isComplete(pick(checked, [6, 6], [5, 6]), ELEVEN)).toBe(true);
    expect(isComplete(pick(checked, [6, 6], [1, 1]), ELEVEN)).toBe(false);
  });

  test('with nothing to find is complete only once it has been checked', () => {
    const thirteen = { ...ELEVEN, event: { kind: 'total', value: 13 } } as const;
    expect(isComplete(NONE, thirteen)).toBe(false);
    expect(isComplete(checkPicks(NONE, thirteen), thirteen)).toBe(true);
  });
});
