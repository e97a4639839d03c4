import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { spentChart } from '@activities/runs';
import { Chart } from '@components/charts/Chart';
import { Switch } from '@components/ui/Switch';
import { useTimeout } from '@components/ui/use-timeout';
import { countOf } from '@lib/english';
import { IsItDue } from './IsItDue';
import { MoreRuns } from './RunBar';
import { stillWaitingChart } from './still-waiting';
import type { Controls } from './use-simulator';
import './findings.css';

export const WHERE_ANCHOR = 'where-the-throws-went';

/** Safari rations changes to the address, and a slider makes many. */
const SLIDER_REST_MS = 200;

/** What else the runs can tell. Each section has the controls that change it. */
export function Findings(controls: Controls): JSX.Element {
  const { findings, change } = controls;
  const [sliding, setSliding] = useState<number>();
  const after = sliding ?? controls.after;
  const rest = (): void => {
    change({ after });
    setSliding(undefined);
  };
  useTimeout(rest, sliding === undefined ? undefined : SLIDER_REST_MS, [sliding]);
  // A link can ask for more than the slider's usual end, which must then not shrink mid-drag.
  const [furthest, setFurthest] = useState(0);
  const reach = Math.max(findings.bins.end, after, furthest);
  const waiting = useMemo(
    () => stillWaitingChart(findings, after, reach),
    [findings, after, reach],
  );
  const spent = useMemo(() => findings.whole && spentChart(findings), [findings]);

  const slider = (label: string): JSX.Element => (
    <label class="slider screen-only">
      <span>After {label}</span>
      <input
        type="range"
        autocomplete="off"
        min={0}
        max={reach}
        value={after}
        onInput={(event) => {
          setFurthest(reach);
          setSliding(event.currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
  const section = (
    anchor: string,
    title: string,
    control: ComponentChildren,
    body: JSX.Element,
  ): JSX.Element => (
    <section>
      <h2 id={anchor}>{title}</h2>
      <MoreRuns {...controls} />
      {control}
      {body}
    </section>
  );

  return (
    <div class="simulator-questions">
      {section(
        'still-waiting',
        'Still waiting',
        slider(countOf(after, 'throw')),
        <Chart {...waiting} />,
      )}
      {spent
        ? section(WHERE_ANCHOR, 'Where the throws went', null, <Chart {...spent} />)
        : section(
            'is-it-due',
            'Is it due?',
            slider(countOf(after, 'miss', 'misses')),
            <>
              <IsItDue findings={findings} after={after} />
              <Switch
                label="Reveal the chance"
                on={findings.showExact}
                onChange={(revealed) => change({ revealed })}
              />
            </>,
          )}
    </div>
  );
}
