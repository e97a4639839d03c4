// What there is to watch and hear as a game goes on.
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { gainedIn, SOUND_FORMAT, TUNES } from '@lib/game';
import { device, playNotes, wakeSound, type Note } from '@lib/platform';
import type { Play } from './use-play';

/** Milliseconds for a die to reach the clock. The styles hold back the hour for as long. */
const FLIGHT = 700;

export const savedSound = device.vault.open(SOUND_FORMAT);

export function sound(notes: readonly Note[]): void {
  if (savedSound.read()?.on) playNotes(notes);
}

/** Sends a copy of each die to the hour. Two dice meet on the way, as they are added. */
function fly(dice: readonly Element[], hour: Element, table: Element): Animation[] {
  const middleOf = (element: Element): number[] => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const starts = dice.map(middleOf);
  const [toX, toY] = middleOf(hour) as [number, number];
  const meetX = starts.reduce((sum, [x]) => sum + x!, 0) / dice.length;
  return dice.map((die, nth) => {
    const [x, y] = starts[nth] as [number, number];
    const size = parseFloat(getComputedStyle(die).width);
    const at = (left: number, top: number, scale: number): string =>
      `translate(${left - size / 2}px, ${top - size / 2}px) scale(${scale})`;
    const beside = meetX + (nth - (dice.length - 1) / 2) * size * 0.8;
    const small = Math.min(0.5, hour.getBoundingClientRect().width / size);
    const copy = table.appendChild(die.cloneNode(true) as SVGElement);
    copy.classList.add('flying');
    copy.style.setProperty('--die-size', `${size}px`);
    const flight = copy.animate(
      [
        { transform: at(x, y, 1), easing: 'ease-out' },
        { transform: at(beside, y - size * 0.45, 0.8), offset: 0.4, easing: 'ease-in-out' },
        { transform: at(toX, toY, small) },
      ],
      FLIGHT,
    );
    flight.onfinish = flight.oncancel = () => copy.remove();
    return flight;
  });
}

/** `hourOf` is a selector for the hour that a seat has just made, within the `table`. */
export function useEffects(
  { phase, shown, actual, thrown }: Play,
  table: RefObject<HTMLElement>,
  hourOf: (seat: number) => string,
): void {
  useEffect(() => {
    const wake = (): void => void (savedSound.read()?.on && wakeSound());
    addEventListener('click', wake, true);
    return () => removeEventListener('click', wake, true);
  }, []);

  useLayoutEffect(() => {
    if (phase === 'tumbling') sound(TUNES.tumble());
  }, [phase === 'tumbling']);

  // Only a throw that comes after the last one on show: not a game resumed, or a throw undone.
  const before = useRef<number>();
  const flights = useRef<Animation[]>([]);
  useLayoutEffect(() => {
    const landed = shown === actual && before.current === shown.throws - 1;
    const undone = shown.throws < (before.current ?? 0);
    before.current = phase === 'idle' ? undefined : shown.throws;
    if (undone) for (const flight of flights.current) flight.cancel();
    if (!landed || thrown?.type !== 'move') return;
    const made = gainedIn(thrown).at(-1);
    if (made === undefined) return phase === 'hurrying' ? undefined : sound(TUNES.miss());

    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    sound(TUNES.hit(made, still ? 0 : FLIGHT / 1000));
    const hour = table.current!.querySelector(hourOf(thrown.seat));
    const dice = [...table.current!.querySelectorAll('.table-dice .die:not(.dim)')];
    const seen = dice.filter((die) => die.getBoundingClientRect().width > 0);
    if (hour && !still) flights.current = fly(seen, hour, table.current!);
  }, [shown.throws, phase === 'idle']);
}
