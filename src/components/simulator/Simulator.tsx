import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { runsChart } from '@activities/runs';
import { Chart } from '@components/charts/Chart';
import { useLinked } from '@components/ui/use-linked';
import { formatNumber } from '@lib/language';
import { givenSource } from '@lib/platform';
import { PAGE_LINK } from './page-link';
import { RunStatus } from './RunBar';
import { useSimulator } from './use-simulator';

const COMPACT_RUNS = 1000;
const WHOLE_GAMES = '?need=clock';

/** One histogram of whole games, inside a guide page whose address it leaves alone. */
export function Simulator(): JSX.Element {
  // The built page shows these settings too.
  const link = { ...PAGE_LINK, read: () => PAGE_LINK.read(WHOLE_GAMES) };
  const controls = useSimulator(useLinked(link, givenSource(WHOLE_GAMES)));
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
