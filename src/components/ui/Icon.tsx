import type { JSX } from 'preact';

// Drawn here because the site's font has no ticks or arrows.
const PATHS = {
  tick: 'M3 8.5l3.5 3.5 6.5-8',
  ticks: 'M0 8.5l3 3.5 6-8M8 11l1 1 7-8',
  cross: 'M4 4l8 8M12 4l-8 8',
  left: 'M13 8H3M7 4L3 8l4 4',
  right: 'M3 8h10M9 4l4 4-4 4',
  up: 'M4 10l4-4 4 4',
  down: 'M4 6l4 4 4-4',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  search: 'M7 2a5 5 0 100 10A5 5 0 007 2zM11 11l3.5 3.5',
  again: 'M13.5 8A5.5 5.5 0 1 1 11.6 3.8M12.5 1v3.5H9',
  undo: 'M5.5 2L2 5.5 5.5 9M2 5.5h7.5a4 4 0 010 8H6',
  sliders: 'M2 4.5h12M2 11.5h12M5.5 2v5M10.5 9v5',
  home: 'M1.5 8L8 2l6.5 6M3.5 7v7h9V7',
  sound: 'M1.5 6v4H4l4 3V3L4 6zM11 6q1.5 2 0 4M13 3.5q3 4.5 0 9',
  silence: 'M1.5 6v4H4l4 3V3L4 6zM11 6l4 4M15 6l-4 4',
  globe: 'M8 1a7 7 0 100 14A7 7 0 008 1zM1 8h14M8 1q-5.5 7 0 14 5.5-7 0-14',
  person: 'M8 1.5a3 3 0 100 6 3 3 0 000-6zM2.5 14.5a5.5 4.5 0 0111 0',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  const pointing = name === 'left' || name === 'right' || name === 'undo';
  return (
    <svg class={pointing ? 'icon pointing' : 'icon'} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
