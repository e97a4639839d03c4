import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tableOf } from './format';
import { Plot } from './Plot';
import type { ChartSpec } from './spec';
import { Table } from './Table';
import { words } from './words';

export interface ChartProps {
  title: string;
  /** What the chart shows, in a sentence. */
  summary: string;
  spec: ChartSpec;
}

/** A chart with its summary and data table. */
export function Chart({ title, summary, spec }: ChartProps): JSX.Element {
  // The rows exist only while they are shown, because a busy chart changes many times a second.
  const [open, setOpen] = useState(false);
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <Plot title={title} spec={spec} />
      <p class="chart-summary">{summary}</p>
      <details
        class="chart-table screen-only"
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>{words.dataTable}</summary>
        {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard */}
        <div tabIndex={0} role="group" aria-label={words.data(title)}>
          {open && <Table {...tableOf(spec)} />}
        </div>
      </details>
    </figure>
  );
}
