import type { JSX } from 'preact';
import './ways-chart.css';

export interface WaysBar {
  readonly name: number;
  /** As many as are known so far. With none, the bar is a question mark. */
  readonly ways?: number;
  /** There may be more to come. */
  readonly partial?: boolean;
}

interface Props {
  bars: readonly WaysBar[];
  /** The ways that fill the chart's height. */
  most: number;
  chosen?: number;
  /** Without it, the chart is hidden from screen readers. */
  label?: string;
}

/** A bar for each number, as tall as its ways. The bars' height is `--bars-height`. */
export function WaysChart({ bars, most, chosen, label }: Props): JSX.Element {
  return (
    <div class="ways-chart" role="img" aria-label={label} aria-hidden={!label}>
      {bars.map(({ name, ways, partial }) => {
        const height = Math.round(((ways ?? 0) / most) * 76);
        return (
          <div key={name} class={name === chosen ? 'on-show' : undefined}>
            <svg class={partial ? 'partial' : undefined}>
              <rect x="9%" y={`${100 - height}%`} width="82%" height={`${height}%`} rx="3" />
              <text x="50%" y={`${100 - height}%`} dy="-.25em">
                {partial ? '?' : (ways ?? '?')}
              </text>
            </svg>
            <span>{name}</span>
          </div>
        );
      })}
    </div>
  );
}
