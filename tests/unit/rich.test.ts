import { expect, test } from 'vitest';
import { rich } from '@lib/language';

test('a sentence is broken only where something is drawn in it', () => {
  const [dice, box] = [{ dice: true }, { box: true }];
  expect(rich`Need ${0} or ${'more'}: ${dice} makes ${3}.`).toEqual([
    'Need 0 or more: ',
    dice,
    ' makes 3.',
  ]);
  expect(rich`${dice}${box}`).toEqual([dice, box]);
});
