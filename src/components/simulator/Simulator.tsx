import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { askAbout, runsChart } from '@activities/runs';
import { Chart } from '@components/charts/Chart';
import { useLinked } from '@components/ui/use-linked';
import { formatNumber } from '@lib/language';
import { givenSource } from '@lib/platform';
import { PAGE_LINK } from './page-link';
import { RunStatus } from './RunBar';
import { useSimulator, type Controls } from './use-simulator';
import { Workbench } from './Workbench';

const COMPACT_RUNS = 1000;

/** The simulator inside a guide page, whose address it leaves alone. `compact` is one histogram. */
export function Simulator({ compact }: { compact?: boolean }): JSX.Element {
  const settings = compact ? '?need=clock' : '';
  // The built page shows these settings too.
  const link = { ...PAGE_LINK, read: () => PAGE_LINK.read(settings) };
  const controls = useSimulator(useLinked(link, givenSource(settings)));
  return compact ? (
    <CompactSimulator {...controls} />
  ) : (
    <div class="simulator">
      <h3 class="simulator-head">{askAbout(controls.state)}</h3>
      <Workbench {...controls} embedded />
    </div>
  );
}

function CompactSimulator(controls: Controls): JSX.Element {
  const { findings, add } = controls;
  return (
    <div class="simulator compact">
      <Chart {...useMemo(() => runsChart(findings), [findings])} />
      <div class="compact-controls">
        <button type="button" class="button primary screen-only" onClick={() => add(COMPACT_RUNS)}>
          Play {formatNumber(COMPACT_RUNS)} games
        </button>
        <RunStatus {...controls} />
      </div>
    </div>
  );
}
