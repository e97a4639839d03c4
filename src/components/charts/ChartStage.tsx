import type { ComponentChildren, JSX } from 'preact';
import { Headline } from '@components/stage/Headline';
import type { ChartProps } from './Chart';
import { Plot } from './Plot';
import './chart-stage.css';

interface Props extends ChartProps {
  /** Under the title: how much has been thrown, or under which rules. */
  context: string;
  /** Dice or buttons, to the left of the chart. */
  beside?: ComponentChildren;
}

/** One chart, filling the stage. */
export function ChartStage({ title, context, summary, spec, beside }: Props): JSX.Element {
  return (
    <div class="chart-slide">
      <Headline text={title} />
      <p class="stage-context">{context}</p>
      <div class="chart-slide-picture">
        {beside && <div class="chart-slide-side">{beside}</div>}
        <Plot title={title} spec={spec} eager />
      </div>
      <p class="stage-line" aria-live="polite">
        {summary}
      </p>
    </div>
  );
}
