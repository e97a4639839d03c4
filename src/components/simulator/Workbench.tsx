import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { Figures } from '@components/charts/Figures';
import { Choice } from '@components/ui/Choice';
import { Switch } from '@components/ui/Switch';
import { numbersFrom } from '@lib/rules';
import { highestNeed } from '@lib/simulator';
import { describeLongest } from '@lib/statistics';
import { runsChart } from './charts';
import { Options } from './Options';
import { Findings } from './Findings';
import { RunButtons, RunStatus } from './RunBar';
import type { Controls } from './use-simulator';
import { WatchedRun } from './WatchedRun';
import './simulator.css';

/** Choosing, running and reading the runs. If `embedded` in another page, its headings are h3. */
export function Workbench({
  embedded,
  ...controls
}: Controls & { embedded?: boolean }): JSX.Element {
  const { settings, runs, findings, latest, adjust, reset } = controls;
  const { need, rules, showExact } = settings;
  const { seen, exact } = findings;
  const histogram = useMemo(() => runsChart(findings, latest), [findings, latest]);
  return (
    <>
      {/* Islands repeat each other's generated names, and a form keeps its radio buttons apart. */}
      <form>
        <Choice
          class="needs screen-only"
          label="What to wait for"
          hideLabel
          options={[...numbersFrom(1, highestNeed(rules)), 'clock' as const]}
          name={(option) => (option === 'clock' ? 'Whole clock' : String(option))}
          value={need}
          onChange={(need) => reset({ need, after: undefined })}
        />
      </form>
      <div class="simulator-bench">
        <WatchedRun runs={runs} meanShown={showExact} />
        <RunButtons runs={runs} />
        <RunStatus runs={runs} onReset={() => reset()} />
        <Chart {...histogram} />
        <div class="simulator-figures">
          <Switch
            label="Show the exact answer"
            on={showExact}
            onChange={(showExact) => adjust({ showExact })}
          />
          <Figures label="Simulated" seen={seen} exact={showExact ? exact : undefined} />
          {showExact && seen && seen.runs > 1 && <p class="note">{describeLongest(exact, seen)}</p>}
        </div>
      </div>
      <Options {...controls} />
      <Findings key={need} {...controls} embedded={embedded} />
    </>
  );
}
