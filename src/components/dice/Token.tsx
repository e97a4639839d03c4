import type { JSX } from 'preact';
import type { Animal, Seat } from '@lib/engine';
import { Shapes, type Shape } from './Shapes';

const INK = '#1f2a30';
const WHITE = '#fff';

const dots = (width: number, colour: string, y: number, apart: number): Shape => [
  `M${50 - apart} ${y}h.01M${50 + apart} ${y}h.01`,
  colour,
  width,
];
const oval = (colour: string, y: number, rx: number, ry: number, x: number = 50): Shape => [
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`,
  colour,
];
const smile = (y: number): Shape => [`M50 ${y}v5m-9 2q5 5 9-2q4 7 9 2`, INK, 2.5];

/** Faces 100 units wide. Each has its own outline, so that colour is never the only difference. */
const FACES: Record<Animal | 'robot', readonly Shape[]> = {
  fox: [
    ['M10 6l26 20h28L90 6l5 52-45 36L5 58z', '#dd5f27'],
    ['M17 19l11 9-12 9zM83 19l-11 9 12 9z', '#7d2f10'],
    ['M5 58q30-2 45 30q15-32 45-30L50 94z', '#fbdcb9'],
    dots(10, INK, 51, 17),
    dots(13, INK, 88, 0),
  ],
  owl: [
    ['M10 6l22 14h36L90 6v52a40 37 0 0 1-80 0z', '#7d58a8'],
    dots(33, WHITE, 47, 18),
    dots(14, INK, 48, 16),
    ['M42 63h16l-8 17z', '#f6a821'],
  ],
  frog: [
    dots(36, '#58a83c', 30, 24),
    oval('#58a83c', 60, 47, 32),
    dots(23, WHITE, 29, 24),
    dots(11, INK, 30, 23),
    ['M26 63q24 22 48 0', INK, 4],
  ],
  cat: [
    ['M12 50l2-44 26 20h20L86 6l2 44z', '#7f8f9b'],
    oval('#7f8f9b', 58, 42, 35),
    ['M20 18l12 10-12 7zM80 18l-12 10 12 7zM43 61h14l-7 8z', '#f7b8c4'],
    dots(10, INK, 51, 18),
    smile(68),
    ['M2 60l22 4M3 76l21-5M98 60l-22 4M97 76l-21-5', INK, 2],
  ],
  rabbit: [
    oval('#d9b48a', 28, 12, 27, 34),
    oval('#d9b48a', 28, 12, 27, 66),
    ['M34 13v24M66 13v24', '#f9d5da', 9],
    oval('#d9b48a', 68, 35, 30),
    dots(9, INK, 63, 15),
    dots(9, '#c4506b', 73, 0),
    smile(77),
  ],
  bear: [
    dots(32, '#8c5a33', 23, 30),
    dots(15, '#ebcba3', 23, 30),
    oval('#8c5a33', 56, 42, 39),
    oval('#ebcba3', 70, 20, 17),
    dots(9, INK, 48, 17),
    oval(INK, 64, 7, 5),
    smile(68),
  ],
  pig: [
    ['M6 10l34 10-26 26zM94 10L60 20l26 26z', '#e0708f'],
    oval('#f6a5b9', 56, 43, 39),
    oval('#e0708f', 67, 19, 14),
    dots(7, '#7d2540', 67, 7),
    dots(9, INK, 45, 19),
  ],
  panda: [
    dots(30, INK, 22, 31),
    oval('#b9c2c4', 56, 44, 39),
    oval(WHITE, 56, 42, 37),
    ['M34 48l-4 7M66 48l4 7', INK, 20],
    dots(6, WHITE, 49, 16),
    oval(INK, 68, 7, 5),
    smile(72),
  ],
  robot: [
    ['M50 10v18M6 52v16M94 52v16', '#55626a', 7],
    dots(15, '#dd5f27', 10, 0),
    ['M22 26h56q12 0 12 12v42q0 12-12 12H22q-12 0-12-12V38q0-12 12-12', '#5fb3c9'],
    dots(22, WHITE, 51, 18),
    dots(10, INK, 51, 18),
    ['M35 76h30', INK, 6],
  ],
};

interface Props {
  seat: Pick<Seat, 'kind' | 'token'>;
  /** Its size and corner, within a larger drawing. */
  place?: Record<'x' | 'y' | 'width' | 'height', number>;
}

/** A player's animal. A picture only: whatever holds it says whose it is. */
export function Token({ seat: { kind, token = 'fox' }, place }: Props): JSX.Element {
  return (
    <svg class={place ? undefined : 'token'} viewBox="0 0 100 100" aria-hidden="true" {...place}>
      <Shapes shapes={FACES[kind === 'computer' ? 'robot' : token]} />
    </svg>
  );
}
