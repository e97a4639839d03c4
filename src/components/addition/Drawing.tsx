import type { ComponentChildren, JSX } from 'preact';
import { additionWords, type Step } from '@lib/addition';
import { HEIGHT, WIDTH } from './marks';
import './sum-picture.css';

interface Props {
  step: Step;
  width?: number;
  height?: number;
  children: ComponentChildren;
}

/** The picture in words, holding back whatever the eye cannot see either. */
function describe({ terms, total, figure }: Step): string {
  const parts = terms.map(({ value }) => value);
  return additionWords.picture(
    additionWords.pictures[figure.picture],
    parts,
    terms.length > 1 ? total : undefined,
  );
}

export function Drawing({ step, width = WIDTH, height = HEIGHT, children }: Props): JSX.Element {
  return (
    <svg
      class={`sum-picture as-${step.figure.picture}`}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={describe(step)}
    >
      <g aria-hidden="true">{children}</g>
    </svg>
  );
}
