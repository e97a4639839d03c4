import { expect, test } from 'vitest';
import { replay, seatsFor, USUAL_SETTINGS } from '@lib/engine';
import { remarkOnWait, waitOf } from '@lib/game';

const TO_TWELVE = '15 25 35 45 55 65 34 44 45 55 56 ';
const after = (throws) =>
  replay(
    { ...USUAL_SETTINGS, seats: seatsFor(1, 0) },
    throws.split(' ').map((dice) => ({ type: 'throw', dice: [...dice].map(Number) })),
  );

test.each([
  ['66 66 66 66', undefined, undefined],
  [`${TO_TWELVE}11 11`, undefined, undefined],
  [`${TO_TWELVE}11 11 56`, 3, 'An 11: so close!'],
  [`${TO_TWELVE}${'11 '.repeat(9)}11`, 10, 'Only about 1 throw in 36 makes a 12.'],
  [`${TO_TWELVE}${'11 '.repeat(12)}66`, undefined, 'At last, after 13 tries!'],
])('after %s', (throws, wait, remark) => {
  const state = after(throws);
  expect([waitOf(state, 0), remarkOnWait(state, state.log.at(-1))]).toEqual([wait, remark]);
});
