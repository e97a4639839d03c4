import type { Shape } from '@components/dice/Shapes';
import type { Thing, ThingKind } from '@lib/practice';

const [INK, WHITE, LIT, WOOD] = ['#1f2a30', '#fff', '#ffe08a', '#8c5a33'];
const [LEAF, PINE, WATER, RED, STONE] = ['#3f9a4b', '#17734a', '#6db8e8', '#d6402b', '#9aa5ab'];
/** The colour that the town gives this one. */
const OWN = 'own';

const PAINTS = ['#dd5f27', '#1d5fbf', '#7d58a8', '#d9457a', '#e79a10', '#178f8f'];

/** Each stands on the origin, and fits a plot. */
const SHAPES: Record<ThingKind, readonly Shape[]> = {
  house: [
    ['M-10 0v-16h20V0z', OWN],
    ['M-13-15L0-27l13 12zM5-20v-6h4v9z', INK],
    ['M-7-12h5v5h-5zM2 0v-11h5V0z', LIT],
  ],
  flats: [
    ['M-9 0v-25H9V0z', OWN],
    ['M-11-24l3-6H8l3 6z', INK],
    ['M-6-21h4v4h-4zM2-21h4v4H2zM-6-14h4v4h-4zM2-14h4v4H2zM-2 0v-7h4v7z', LIT],
  ],
  shop: [
    ['M-11 0v-22h22V0z', OWN],
    ['M-8-10H2v7H-8zM4 0v-10h5V0z', LIT],
    ['M-13-11l2-7h22l2 7z', WHITE],
    ['M-13-11l2-7h4l-1 7zM-3-11l.5-7h5l.5 7zM8-11l-1-7h4l2 7z', RED],
  ],
  castle: [
    ['M-13 0v-21h3v3h2v-3h3v7H5v-7h3v3h2v-3h3V0z', STONE],
    ['M-4 0v-6a4 4 0 018 0v6zM-.6-14v-15H.6v15z', INK],
    ['M0-29l9 3-9 3z', OWN],
  ],
  windmill: [
    ['M-8 0l3-19 5-4 5 4 3 19z', OWN],
    ['M-9-28L9-10M9-28L-9-10', WOOD, 3.4],
    ['M-2 0v-6h4v6z', LIT],
  ],
  tent: [
    ['M-13 0L0-22 13 0z', OWN],
    ['M-5 0l5-12 5 12zM0-21v-7l7 2.5z', LIT],
  ],
  tree: [
    ['M-2 0v-12h4V0z', WOOD],
    ['M0-19h.01', LEAF, 21],
    ['M-5-20h.01M3-24h.01M4-15h.01', RED, 3.6],
  ],
  pine: [
    ['M-2 0v-6h4v6z', WOOD],
    ['M-11-5l7-9h-4l6-8h-3l5-8 5 8H2l6 8H4l7 9z', PINE],
  ],
  flowers: [
    ['M-8-1v-9M0-1v-16M8-1v-8', PINE, 1.6],
    ['M-8-11h.01M0-18h.01M8-10h.01', OWN, 9],
    ['M-8-11h.01M0-18h.01M8-10h.01', LIT, 3.5],
  ],
  sheep: [
    ['M-6-1v-6M4-1v-6', INK, 2.2],
    ['M-7-10H4M-4-13h5', WHITE, 10],
    ['M8-14l2 2', INK, 6.5],
    ['M9-14h.01', WHITE, 1.5],
  ],
  pond: [
    ['M-13-5a13 5.5 0 1026 0 13 5.5 0 10-26 0', WATER],
    ['M-4-8h5M3-13h.01', '#ffd23f', 6.5],
    ['M6-14l4 1.5-4 1z', RED],
    ['M4-14h.01', INK, 1.4],
  ],
  fountain: [
    ['M0-8v-10q-6-9-9 5M0-18q6-9 9 5', WATER, 2.6],
    ['M-12-8h24l-4 8H-8z', STONE],
  ],
  bus: [
    ['M-13-3v-14q0-3 3-3H9q4 0 4 5v12z', OWN],
    ['M-10-17h6v6h-6zM-2-17h6v6h-6zM6-17h5v6H6z', LIT],
    ['M-7-3h.01M7-3h.01', INK, 6],
  ],
  sun: [
    ['M0-26v24M-12-14h24M-8.5-22.5l17 17M8.5-22.5l-17 17', '#f6a821', 2],
    ['M0-14h.01', '#ffd23f', 16],
  ],
  cloud: [['M-8-9H8M-3-14h3', WHITE, 11]],
  balloon: [
    ['M-4-8l2 5h4l2-5', INK, 0.8],
    ['M-4-8C-20-30 20-30 4-8z', OWN],
    ['M-1-8C-7-30 7-30 1-8z', LIT],
    ['M-3-4h6v4h-6z', WOOD],
  ],
  kite: [
    ['M-1-10q-8 2-4 5t-5 4', INK, 0.9],
    ['M4-28l6 10-11 8-4-13z', OWN],
  ],
  birds: [['M-12-17q4-4 7 1q3-5 7-1M0-8q3-3 6 1q3-4 6-1', INK, 1.5]],
  rainbow: [
    ['M-12-6a12 13 0 0124 0', RED, 3],
    ['M-9-6a9 10 0 0118 0', '#ffd23f', 3],
    ['M-6-6a6 7 0 0112 0', '#1d5fbf', 3],
  ],
};

export const painted = ({ kind, colour }: Thing): Shape[] =>
  SHAPES[kind].map(([path, paint, width]) => [
    path,
    paint === OWN ? PAINTS[colour]! : paint,
    width,
  ]);

export const TOWER: readonly Shape[] = [
  ['M-13 0v-72h26V0z', '#124f40'],
  ['M-17-71L0-96l17 25z', INK],
  ['M0-57h.01', '#fffdf7', 20],
  ['M0-64v7l5 3', INK, 1.6],
  ['M-3.5-41h7v8h-7zM-3.5-28h7v8h-7zM-5 0v-9a5 5 0 0110 0v9z', LIT],
];
