import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Headline } from '@components/stage/Headline';
import { Stage } from '@components/stage/Stage';
import type { ChartProps } from './Chart';
import { Plot } from './Plot';
import './chart-stage.css';

interface Props extends ChartProps, Omit<ComponentProps<typeof Stage>, 'children'> {
  /** Under the title: how much has been thrown, or under which rules. */
  context: string;
  /** Dice or buttons, to the left of the chart. */
  beside?: ComponentChildren;
}

/** One chart on the projector. */
export function ChartStage({
  title,
  context,
  summary,
  spec,
  beside,
  ...stage
}: Props): JSX.Element {
  return (
    <Stage {...stage}>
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
    </Stage>
  );
}
