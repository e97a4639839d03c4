/**
 * Runs in the page. Taps are timed by the test and not by the machine, so that a fast one cannot
 * turn two clicks into a double tap, nor a busy one the reverse.
 */
export function timeTaps() {
  let now = 0;
  const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: now });
  addEventListener(
    'pointerdown',
    (event) => {
      now += window.tapGaps?.shift() ?? 1000;
      stamp(event);
    },
    true,
  );
  addEventListener('click', stamp, true);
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
