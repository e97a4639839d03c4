// As with the levels, a link to one of these sheets must always give the same questions.
import { hasShortcut, threeAddends, type Shortcut } from '@lib/addition';
import { createGenerator } from '@lib/engine';
import { anyThrows } from '@lib/game-link';
import type { Setting } from '@lib/platform';
import { FACES, type AnyThrow } from '@lib/rules';
import { draw } from './draw';
import { printWords } from './words';

const HIGHEST = 10;
const ROOM = 6;

/** A teacher's own sums of three numbers. */
export const threeNumbers: Setting<readonly AnyThrow[]> = {
  accepts: () => printWords.threeDice.accepts(HIGHEST),
  read(text) {
    const throws = anyThrows.read(text);
    const fits = throws?.every((dice) => dice.length === 3 && Math.max(...dice) <= HIGHEST);
    return fits ? throws : undefined;
  },
  write: anyThrows.write,
};

export interface ThreeDiceSheet extends Readonly<Record<Shortcut, readonly AnyThrow[]>> {
  /** Written as numerals, with no help. */
  readonly plain: readonly AnyThrow[];
}

/** A ten comes before a double, so that each part has one right pair. */
const shortcutIn = (dice: AnyThrow): Shortcut | undefined =>
  (['ten', 'double'] as const).find((shortcut) => hasShortcut(dice, shortcut));

/** Three alike leave no pair to find. */
const hasChoice = (dice: AnyThrow): boolean => new Set(dice).size > 1;

const nameOf = (dice: AnyThrow): string => [...dice].sort().join();

/** The `chosen` throws come first, each in the part that it suits, and the sheet number picks the rest. */
export function createThreeDiceSheet(chosen: readonly AnyThrow[], seed: number): ThreeDiceSheet {
  const generator = createGenerator(seed);
  const ordinary = draw(generator, threeAddends(FACES.length).filter(hasChoice));
  const larger = draw(
    generator,
    threeAddends(HIGHEST - 1).filter((dice) => Math.max(...dice) > FACES.length),
    ROOM * ROOM,
  );
  const used = new Set<string>();
  const fill = (own: readonly AnyThrow[], others: readonly AnyThrow[]): AnyThrow[] => {
    const part: AnyThrow[] = [];
    for (const dice of [...own, ...others]) {
      if (part.length === ROOM || used.has(nameOf(dice))) continue;
      used.add(nameOf(dice));
      part.push(dice);
    }
    return part;
  };
  const withShortcut = (shortcut: Shortcut): AnyThrow[] => {
    const suits = (dice: AnyThrow): boolean => shortcutIn(dice) === shortcut;
    return fill(chosen.filter(suits), ordinary.filter(suits));
  };
  return { ten: withShortcut('ten'), double: withShortcut('double'), plain: fill(chosen, larger) };
}
