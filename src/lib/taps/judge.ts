/** Milliseconds after a release in which hardware may fire again. No finger is back so soon. */
const BOUNCE = { finger: 50, mouse: 25 };
/** Milliseconds for which a change is too new to have been meant. A child's double tap takes 300. */
const SETTLING = 500;
/** Pixels by which a second tap strays. The next key along is further. */
const DRIFT = 28;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Thing {
  readonly element: unknown;
  readonly meaning: string;
}

export interface Press extends Point {
  readonly by: keyof typeof BOUNCE;
  readonly down: number;
  readonly on: Thing;
}

/** A press that has acted on a control. */
export interface Taken extends Press {
  readonly up: number;
  readonly box: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
  /** A press changes what this control means, though nothing about it shows that. */
  readonly once: boolean;
}

/** Where a finger last acted. Only a press that counts makes one, so no other lengthens a wait. */
export interface Spot {
  readonly taken: Taken;
  readonly showing: Thing;
  readonly changedAt?: number;
}

const isSame = (one: Thing, other: Thing): boolean =>
  one.element === other.element && one.meaning === other.meaning;

const isClose = (one: Point, other: Point): boolean =>
  Math.hypot(one.x - other.x, one.y - other.y) < DRIFT;

const isInside = ({ x, y }: Point, { left, top, right, bottom }: Taken['box']): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/** Whether a press is only the hardware reporting the last one again. */
export function isBounce(press: Press, last: Point & { readonly up: number }): boolean {
  return press.down - last.up < BOUNCE[press.by] && isClose(press, last);
}

export function spotOf(taken: Taken, showing: Thing): Spot {
  return { taken, showing, changedAt: taken.once ? taken.up : undefined };
}

/** The spot after a look at it. A change that was not seen happening dates from the press. */
export function lookAt(spot: Spot, showing: Thing, now: number = -Infinity): Spot {
  if (isSame(showing, spot.showing)) return spot;
  return { ...spot, showing, changedAt: Math.max(now, spot.changedAt ?? spot.taken.up) };
}

/** Whether a press was meant for what was under the finger a moment ago. */
export function isTooSoon(press: Press, { taken, changedAt = -Infinity }: Spot): boolean {
  if (isSame(press.on, taken.on) && !taken.once) return false;
  const stayed = isClose(press, taken) || isInside(press, taken.box);
  return stayed && press.down - changedAt < SETTLING;
}
