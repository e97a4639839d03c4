// Every page loads this, so it imports nothing.

/** A double tap comes 100–130 ms after the first; a child counting fast takes 250. */
const SAME_PRESS = { milliseconds: 225, pixels: 28 };
/** A whiteboard fires again as the finger lifts, however long it was held. */
const BOUNCE = 60;

const CONTROLS = 'a[href], button, label, summary, [role=gridcell], [type=checkbox], [type=radio]';

export interface Press {
  readonly x: number;
  readonly y: number;
  readonly down: number;
  readonly up?: number;
}

/** Whether a press is only the last one over again. */
export function isEcho(press: Press, last: Press): boolean {
  const soon =
    press.down - last.down < SAME_PRESS.milliseconds || press.down - (last.up ?? 0) < BOUNCE;
  return soon && Math.hypot(press.x - last.x, press.y - last.y) < SAME_PRESS.pixels;
}

/** Makes one press one action, whatever has appeared under the finger since. */
export function guardTaps(): void {
  let press: Press | undefined;
  let acted: Press | undefined;
  let echo = false;
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void => addEventListener(name, listener, { capture: true });
  const onControl = ({ target }: Event): boolean => !!(target as Element).closest?.(CONTROLS);
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  listen('pointerdown', ({ clientX, clientY, timeStamp }) => {
    press = { x: clientX, y: clientY, down: timeStamp };
    echo = acted !== undefined && isEcho(press, acted);
  });
  // This is when the focus would move, or a menu open.
  listen('mousedown', (event) => echo && swallow(event));
  listen('click', (event) => {
    // Keyboards and scripts click too, with no count.
    if (event.detail === 0 || !press) return;
    if (echo || onControl(event)) acted = { ...press, up: event.timeStamp };
    if (echo) swallow(event);
  });
  // A held Enter would press one button after another.
  listen('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && onControl(event)) swallow(event);
  });
}
