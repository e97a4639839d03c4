const MARGIN = 8;

/** Scrolls just enough to show the chosen throw, clear of the sentence that may lie over the grid. */
export function keepChosenInView(explorer: HTMLElement): void {
  const square = explorer.querySelector('.chosen')!.getBoundingClientRect();
  const detail = explorer.querySelector('.throw-detail')!.getBoundingClientRect();
  const floor = detail.left < square.right ? innerHeight - detail.height : innerHeight;
  if (square.top < 0) scrollBy(0, square.top - MARGIN);
  else if (square.bottom > floor) scrollBy(0, square.bottom - floor + MARGIN);
}
