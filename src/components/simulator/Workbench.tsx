import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isWatching, runsChart, WatchedRun, words } from '@activities/runs';
import { Chart } from '@components/charts/Chart';
import { Figures } from '@components/charts/Figures';
import { Choice } from '@components/ui/Choice';
import { Switch } from '@components/ui/Switch';
import { numbersFrom } from '@lib/rules';
import { highestNeed, MAX_RUNS } from '@lib/simulator';
import { describeLongest } from '@lib/statistics';
import { Options } from './Options';
import { Findings } from './Findings';
import { RunButtons, RunStatus } from './RunBar';
import type { Controls } from './use-simulator';
import './simulator.css';

/** Choosing, running and reading the runs. */
export function Workbench(controls: Controls): JSX.Element {
  const { state, findings, latest, busy, change, watch, reset } = controls;
  const { need, rules } = state;
  const { seen, exact, showExact, simulation } = findings;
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
      <div class="simulator-bench framed-bench">
        <WatchedRun played={controls} meanShown={showExact}>
          <button
            type="button"
            class="button primary"
            aria-disabled={busy || simulation.runs === MAX_RUNS}
            onClick={watch}
          >
            {isWatching(state) ? words.skip : words.watchOne}
          </button>
        </WatchedRun>
        <RunButtons {...controls} />
        <RunStatus {...controls} />
        <Chart {...histogram} />
        <div class="simulator-figures">
          <Switch
            label="Show the exact answer"
            on={showExact}
            onChange={(revealed) => change({ revealed })}
          />
          <Figures
            label={words.chart.simulated}
            seen={seen}
            exact={showExact ? exact : undefined}
          />
          {showExact && seen && seen.runs > 1 && <p class="note">{describeLongest(exact, seen)}</p>}
        </div>
      </div>
      <Options {...controls} />
      <Findings key={need} {...controls} />
    </>
  );
}
