import { aNumber } from '@lib/english';
import { catalogue, formatNumber, listOf } from '@lib/language';
import type { AnyThrow } from '@lib/rules';

const english = {
  clock: {
    /** With no `need`, the clock is finished. `hour` is where a counter stands, if there is one. */
    label: (name: string, { need, down, hour }: { need?: number; down: boolean; hour?: number }) =>
      [
        `${name}: ${need ? `needs ${need}` : 'finished'}`,
        down && 'on the way down',
        hour && `at ${hour} o’clock`,
      ]
        .filter(Boolean)
        .join(', '),
    // These go beside a large number in the middle of the dial, with room for about eight letters.
    needs: 'needs',
    made: 'made',
    backTo: 'back to',
    oClock: (hour: number) => `${hour} o’clock`,
    up: 'up',
    down: 'down',
  },
  grid: {
    forEvent: (throws: number, event: string) =>
      `The ${formatNumber(throws)} throws, looking for ${event}`,
    forNeed: (throws: number, need: number) =>
      `The ${formatNumber(throws)} throws, when you need ${aNumber(need)}`,
    hit: (dice: AnyThrow) => `${listOf(dice)}: hit`,
    miss: (dice: AnyThrow) => `${listOf(dice)}: miss`,
    // In a square, with room for about four letters: a hit by one die, and a double step.
    byDie: 'die',
    byBoth: 'two',
    // Three dice have a grid for each face of the third.
    onShow: 'The grid on show',
    showFor: (face: number) => `Grid for pink die ${face}`,
  },
};

declare global {
  interface Catalogues {
    dice: typeof english;
  }
}

export const words = catalogue('dice', english);
