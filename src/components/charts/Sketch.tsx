import type { JSX } from 'preact';
import { formatTick } from './format';
import type { ChartSpec } from './spec';

/** The plot's edges, as percentages of the picture. */
const [LEFT, WIDTH, TOP, HEIGHT] = [12, 87, 12, 70];

/** About how many characters of labels fit along a phone. */
const ROOM = 30;

/** The axes and theory of a chart with no results yet. */
export function Sketch({ spec }: { spec: ChartSpec }): JSX.Element {
  const { labels, series, marks = [], xTitle, yTitle, yMax = 1, tail, labelEvery } = spec;
  const x = (at: number): string => `${(LEFT + (WIDTH * (at + 0.5)) / labels.length).toFixed(1)}%`;
  const y = (share: number): string => `${TOP + HEIGHT * (1 - share)}%`;
  const every = labelEvery ?? Math.ceil((labels.join('').length + labels.length) / ROOM);
  const isNamed = (at: number): boolean => at % every === 0 && at + (every - 1) / 2 < labels.length;
  const line = series.find(({ kind }) => kind === 'line')?.values.slice(0, tail ? -1 : undefined);
  const points = line?.map((value, at) => `${at + 0.5},${(1 - value! / yMax).toFixed(3)}`);
  return (
    <svg class="chart-sketch" aria-hidden="true">
      {[0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => (
        <g key={share}>
          <line x1={`${LEFT}%`} x2="99%" y1={y(share)} y2={y(share)} />
          <text x={`${LEFT - 1}%`} y={y(share)} dy="0.35em" text-anchor="end">
            {formatTick(share * yMax, spec)}
          </text>
        </g>
      ))}
      {labels.map(
        (label, at) =>
          isNamed(at) && (
            <text key={at} x={x(at)} y={y(0)} dy="1.3em" text-anchor="middle">
              {label}
            </text>
          ),
      )}
      <text x={`${LEFT + WIDTH / 2}%`} y="100%" dy="-0.3em" text-anchor="middle">
        {xTitle}
      </text>
      {marks.length === 0 && <text y="1em">{yTitle}</text>}
      {marks.map(({ label, at }, order) => (
        <g key={label} class="mark">
          <line x1={x(at)} x2={x(at)} y1="0" y2={y(0)} />
          <text
            x={x(at)}
            y="1em"
            {...(marks[order + 1] ? { dx: -5, 'text-anchor': 'end' } : { dx: 5 })}
          >
            {label}
          </text>
        </g>
      ))}
      <svg
        x={`${LEFT}%`}
        y={y(1)}
        width={`${WIDTH}%`}
        height={`${HEIGHT}%`}
        viewBox={`0 0 ${labels.length} 1`}
        preserveAspectRatio="none"
      >
        <polyline points={points?.join(' ')} />
      </svg>
    </svg>
  );
}
