import * as v from 'valibot';
import { PICTURES } from '@lib/addition';
import { oneOf, unlessUsual, type ValuesOf } from '@lib/platform';

/** `auto` is the picture of each sum's own strategy. */
export const PICTURE_CHOICES = ['auto', ...PICTURES] as const;
export const LOOKS = ['dots', 'larger', 'numerals', 'cover'] as const;

/** Milliseconds for a quick look: enough to see a few dots, and too few to count them. */
export const FLASH_TIME = 1600;

/** How an activity draws its sums. */
export interface Drawing {
  readonly picture: (typeof PICTURE_CHOICES)[number];
  readonly look: (typeof LOOKS)[number];
  /** The sum on show is written the other way round. */
  readonly swapped?: boolean;
}

export const DRAWING_SCHEMAS = {
  picture: v.picklist(PICTURE_CHOICES),
  look: v.picklist(LOOKS),
  swapped: v.optional(v.boolean()),
};

export const DRAWING_SETTINGS = { picture: oneOf(PICTURE_CHOICES), look: oneOf(LOOKS) };
type DrawingValues = ValuesOf<typeof DRAWING_SETTINGS>;

export function drawingFromLink({ picture = 'auto', look = 'dots' }: DrawingValues): Drawing {
  return { picture, look };
}

export function drawingToLink({ picture, look }: Drawing): DrawingValues {
  return { picture: unlessUsual(picture, 'auto'), look: unlessUsual(look, 'dots') };
}
