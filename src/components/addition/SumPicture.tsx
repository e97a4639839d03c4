import type { JSX } from 'preact';
import type { Step } from '@lib/addition';
import type { PictureOptions } from './marks';
import { MatchingRows } from './MatchingRows';
import { NumberLine } from './NumberLine';
import { PartWhole } from './PartWhole';
import { PipRow } from './PipRow';
import { TenFrames } from './TenFrames';

/** A step's picture. It fills the box that it is put in. */
export function SumPicture({ step, ...options }: PictureOptions & { step: Step }): JSX.Element {
  const { figure } = step;
  // The answer shows every counter, so that it can be checked.
  const props = { ...options, step, solid: step.answered ? undefined : options.solid };
  switch (figure.picture) {
    case 'pips':
      return <PipRow figure={figure} {...props} />;
    case 'frames':
      return <TenFrames figure={figure} {...props} />;
    case 'rows':
      return <MatchingRows figure={figure} {...props} />;
    case 'line':
      return <NumberLine figure={figure} {...props} />;
    case 'parts':
      return <PartWhole figure={figure} {...props} />;
  }
}
