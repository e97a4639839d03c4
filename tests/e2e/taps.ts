/**
 * Runs in the page. Taps are timed by the test and not by the machine, so that a fast one cannot
 * turn two clicks into a double tap, nor a busy one the reverse.
 */
export function timeTaps() {
  // Ahead of any clock, so that a change dates from its press however long it takes to draw.
  let now = 1e12;
  const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: now });
  addEventListener(
    'pointerdown',
    (event) => {
      now += window.tapGaps?.shift() ?? 1000;
      stamp(event);
    },
    true,
  );
  addEventListener('pointerup', stamp, true);
}

/** Taps so many times where the control is now, whatever comes to be there. */
export async function tapQuickly(locator, times = 2, milliseconds = 120) {
  const page = locator.page();
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const touch = await page.evaluate(
    (gaps) => (window.tapGaps = gaps) && navigator.maxTouchPoints > 0,
    [1000, ...Array(times - 1).fill(milliseconds)],
  );
  for (let tap = 0; tap < times; tap++) {
    if (touch) await page.touchscreen.tap(x + width / 2, y + height / 2);
    else await page.mouse.click(x + width / 2, y + height / 2);
  }
}

/** Runs in the page, ahead of the guard. */
export function countClicks() {
  window.clicks = 0;
  addEventListener('click', () => window.clicks++, true);
}

/**
 * Real touches, each bearing the time that the test gives it, so that the test may wait for
 * anything between two. The clock starts an hour ahead, where no slow drawing can catch it up.
 */
export async function fingerOn(page, start = Date.now() + 3_600_000) {
  const session = await page.context().newCDPSession(page);
  let now = start;
  let point;
  const send = (type, touchPoints, time) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });

  /** Touches the same place again, so many milliseconds after the last touch began. */
  async function again(after, { times = 1, held = 60, drift = 0 } = {}) {
    for (let tap = 0; tap < times; tap++) {
      now += after;
      const before = await page.evaluate(() => window.clicks);
      // Together, or a busy machine would make a long press of it.
      await Promise.all([
        send('touchStart', [{ x: point.x + drift, y: point.y }], now),
        send('touchEnd', [], now + held),
      ]);
      await page.waitForFunction((before) => window.clicks > before, before);
    }
  }

  async function tap(locator, after = 2000, manner = {}) {
    await locator.scrollIntoViewIfNeeded();
    await locator.hover();
    const { x, y, width, height } = await locator.boundingBox();
    point = { x: x + width / 2, y: y + height / 2 };
    await again(after, manner);
  }

  /** The name of the button that is now under the finger. */
  const isOver = () =>
    page.evaluate(({ x, y }) => {
      const button = document.elementFromPoint(x, y).closest('button');
      return button && (button.ariaLabel ?? button.textContent.trim());
    }, point);

  return { tap, again, isOver };
}
