import { grow, type Growth } from '@lib/stage';
import { formatNumber } from '@lib/language';

/** The runs, and then the question that follows: "Is it due?", or where a game's throws went. */
export interface Slide extends Growth {
  readonly view: 'runs' | 'due';
}

const RUNGS = { runs: [1, 10, 100, 1000, 10_000], due: [10_000] };

/** The slide after a press of the clicker, and what that press is called. */
export function turnSlide(
  now: Slide,
  forward: boolean,
  whole: boolean,
  floor: number = 0,
): { slide: Slide; name: string } | undefined {
  const { view, size, revealed } = now;
  if (view === 'due' && !forward && !revealed)
    return { slide: { view: 'runs', size, revealed: true }, name: 'Back' };
  const next = grow(RUNGS[view], now, forward, floor);
  if (!next) {
    const name = whole ? 'Where did the throws go?' : 'Is it due?';
    return forward && view === 'runs'
      ? { slide: { view: 'due', size, revealed: false }, name }
      : undefined;
  }
  const name =
    next.size === size
      ? 'Show what to expect'
      : next.size === 1
        ? 'Watch one'
        : `Run to ${formatNumber(next.size)}`;
  return { slide: { ...next, view }, name };
}
