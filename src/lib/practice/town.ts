// The picture that grows. It comes from the record alone, so it goes wherever the record does.
import { indexOfFact, type Fact } from '@lib/addition';
import { answersOf, lengthOf, SET_LENGTH, type PracticeSet } from './sets';

// prettier-ignore
const ON_LAND = [
  'house', 'tree', 'flats', 'sheep', 'shop', 'flowers', 'windmill', 'house', 'pond', 'pine', 'flats',
  'bus', 'house', 'tent', 'tree', 'castle', 'shop', 'fountain', 'house',
] as const;
const IN_THE_SKY = [
  'sun',
  'balloon',
  'cloud',
  'kite',
  'birds',
  'rainbow',
  'balloon',
  'cloud',
] as const;
export type ThingKind = (typeof ON_LAND)[number] | (typeof IN_THE_SKY)[number];

/** Every so many sets, the new thing is in the sky. */
const SKY_EVERY = 8;
/** The size of a plot. The tower stands on the origin, and streets run below it. */
export const PLOT = 30;
export const TOWER_HEIGHT = 96;
const TOWN_COLOURS = 6;

export interface Thing {
  readonly kind: ThingKind;
  /** The middle of its foot. */
  readonly x: number;
  readonly y: number;
  readonly colour: number;
}

export interface Town {
  /** One for each finished set, the newest last. */
  readonly things: readonly Thing[];
  /** Where the next will go. */
  readonly next: Thing;
}

/** Plots from the tower outwards, so that the town keeps its shape at any size. */
function plots(count: number, inSky: boolean): { x: number; y: number }[] {
  const reach = Math.ceil(Math.sqrt(count)) + 2;
  const all = [];
  for (let row = 0; row < (inSky ? 2 : 2 * reach); row++)
    for (let column = 1; column <= (inSky ? count : reach); column++)
      for (const side of [1, -1]) {
        // The first street leaves room for the tower.
        const across = inSky ? column + row * 0.3 + 0.2 : column - Math.sign(row) / 2;
        const far = inSky ? column + row / 2 : Math.max(across, 1.6 + row * 0.8) + across / 100;
        const y = inSky ? -1.3 - row * 1.05 : row;
        all.push({ x: side * across * PLOT, y: y * PLOT, far });
      }
  return all.sort((one, other) => one.far - other.far).map(({ x, y }) => ({ x, y }));
}

/** `seed` chooses the colours and the order in which things come. Nothing ever moves. */
export function townAfter(sets: number, seed: number): Town {
  const [land, sky] = [plots(sets + 1, false), plots(Math.ceil((sets + 1) / SKY_EVERY), true)];
  const thing = (nth: number): Thing => {
    const colour = (seed + nth * 5 + Math.floor(nth / 7)) % TOWN_COLOURS;
    const above = Math.floor(nth / SKY_EVERY);
    if (nth % SKY_EVERY === SKY_EVERY - 1) {
      // There is only one sun.
      const kind = IN_THE_SKY[above && 1 + ((above - 1) % (IN_THE_SKY.length - 1))]!;
      return { kind, colour, ...sky[above]! };
    }
    const below = nth - above;
    return { kind: ON_LAND[below && (below + seed) % ON_LAND.length]!, colour, ...land[below]! };
  };
  return { things: Array.from({ length: sets }, (_, nth) => thing(nth)), next: thing(sets) };
}

/** A set counts once it is finished, however many of its sums were missed. */
export function townOf(sets: readonly PracticeSet[]): Town {
  const ids = sets.filter((set) => !set.game && lengthOf(set) >= SET_LENGTH).map(({ id }) => id);
  // The earliest set keeps its id through any hand-over or change of pupil.
  const seed = [...(ids.sort()[0] ?? '')].reduce((all, each) => all + each.charCodeAt(0), 0);
  return townAfter(ids.length, seed);
}

/** The sums that this set got right, and no other has. */
export function sumsGained(set: PracticeSet, sets: readonly PracticeSet[]): Fact[] {
  const rightIn = (each: PracticeSet): Fact[] =>
    answersOf(each).flatMap(({ fact, seconds }) => (seconds === undefined ? [] : [fact]));
  const others = sets.filter(({ id }) => id !== set.id);
  const had = new Set(others.flatMap(rightIn).map(indexOfFact));
  return rightIn(set).filter((fact) => !had.has(indexOfFact(fact)) && had.add(indexOfFact(fact)));
}
