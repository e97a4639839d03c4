import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { askAbout, USUAL } from '@lib/simulator';
import { formatNumber } from '@lib/language';
import { runsChart } from './charts';
import { RunStatus } from './RunBar';
import { useSimulator } from './use-simulator';
import { Workbench } from './Workbench';

const COMPACT_RUNS = 1000;

/** The simulator inside a guide page, whose address it leaves alone. `compact` is one histogram. */
export function Simulator({ compact }: { compact?: boolean }): JSX.Element {
  return compact ? <CompactSimulator /> : <EmbeddedSimulator />;
}

function CompactSimulator(): JSX.Element {
  const { runs, findings, reset } = useSimulator({ ...USUAL, need: 'clock' }, false);
  return (
    <div class="simulator compact">
      <Chart {...useMemo(() => runsChart(findings), [findings])} />
      <div class="compact-controls">
        <button
          type="button"
          class="button primary screen-only"
          onClick={() => runs.add(COMPACT_RUNS)}
        >
          Play {formatNumber(COMPACT_RUNS)} games
        </button>
        <RunStatus runs={runs} onReset={() => reset()} />
      </div>
    </div>
  );
}

function EmbeddedSimulator(): JSX.Element {
  const controls = useSimulator(USUAL, false);
  return (
    <div class="simulator">
      <h3 class="simulator-head">{askAbout(controls.runs.simulation.experiment)}</h3>
      <Workbench {...controls} embedded />
    </div>
  );
}
