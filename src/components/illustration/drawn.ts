import type { JSX } from 'preact';
import type { Value } from '@lib/illustration';

/** A piece of an illustration, drawn from its top left corner, in pixels at 1280×720. */
export interface Drawn {
  readonly width: number;
  readonly height: number;
  readonly art: JSX.Element;
}

export type Draw = (values: readonly Value[]) => Drawn;

/** For a piece whose grammar allows only numbers. */
export const counting =
  (draw: (...counts: number[]) => Drawn): Draw =>
  (values) =>
    draw(...(values as number[]));
