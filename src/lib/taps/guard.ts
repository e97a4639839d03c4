import { isBounce, isTooSoon, lookAt, spotOf, type Press, type Spot } from './judge';
import { controlOf, thingAt, thingOf } from './things';

function listen<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name], target: Element) => void,
): void {
  addEventListener(
    name,
    (event) => event.target instanceof Element && listener(event, event.target),
    { capture: true },
  );
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Lets every press count, but a bounce and one on what has just changed under the finger. */
export function guardTaps(page: Document): void {
  let contact: PointerEvent | undefined;
  let up = 0;
  let held: { press: Press; bounced: boolean; ignored: boolean } | undefined;
  let released: (Press & { up: number }) | undefined;
  let spot: Spot | undefined;

  const look = (now?: number): void => {
    spot &&= lookAt(spot, thingAt(page, spot.taken), now);
  };
  // What is fetched first, or waits for the dice to land, comes well after the press.
  const watcher = new MutationObserver(() => look(performance.now()));
  const moveAway = (): void => {
    spot = undefined;
    watcher.disconnect();
  };

  // Only pointer events are sure to bear the hardware's time, however busy the page is.
  listen('pointerdown', (event) => (contact = event));
  listen('pointerup', ({ timeStamp }) => (up = timeStamp));
  // A touch has its true target by now, and has yet to move the focus or open a menu.
  listen('mousedown', (event, target) => {
    held = undefined;
    // A screen reader may press with no pointer.
    if (!contact) return;
    const by = contact.pointerType === 'mouse' ? 'mouse' : 'finger';
    const { clientX: x, clientY: y } = event;
    const press: Press = { x, y, by, down: contact.timeStamp, on: thingOf(target) };
    contact = undefined;
    look();
    const bounced = !!released && isBounce(press, released);
    const beganOnLastPage = !released && event.detail > 1;
    const ignored = bounced || beganOnLastPage || (!!spot && isTooSoon(press, spot));
    held = { press, bounced, ignored };
    if (ignored) swallow(event);
  });
  listen('click', (event, target) => {
    // Keyboards and scripts click too, with no count, and a label passes its click on.
    if (event.detail === 0 || !held) return;
    const { press, bounced, ignored } = held;
    held = undefined;
    if (!bounced) released = { ...press, up };
    if (ignored) return swallow(event);

    const control = controlOf(target);
    if (!control) return;
    const box = control.getBoundingClientRect();
    const once = !!control.closest('[data-once]');
    spot = spotOf({ ...press, up, box, once }, press.on);
    watcher.observe(page, { subtree: true, childList: true, characterData: true });
  });
  listen('pointercancel', moveAway);
  addEventListener('wheel', moveAway, { passive: true });
  listen('keydown', (event, target) => {
    moveAway();
    // A held Enter would press one button after another.
    if (event.repeat && event.key === 'Enter' && !target.matches('textarea') && controlOf(target))
      swallow(event);
  });
}
