import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Figures } from '@components/charts/Figures';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { Switch } from '@components/ui/Switch';
import { CLOCK_NUMBERS } from '@lib/rules';
import { isPlaying, USUAL, type SimulatorSettings } from '@lib/simulator';
import { aNumber, formatNumber } from '@lib/text';
import { Histogram } from './Histogram';
import { IsItDue } from './IsItDue';
import { Options } from './Options';
import { RunButtons, RunStatus } from './RunBar';
import { WatchedRun } from './WatchedRun';
import { StillWaiting } from './StillWaiting';
import { useSimulator } from './use-simulator';
import { WhereThrowsWent } from './WhereThrowsWent';
import './simulator.css';

const NEEDS: readonly SimulatorSettings['need'][] = [...CLOCK_NUMBERS, 'clock'];
const COMPACT_RUNS = 1000;
const WHERE_ANCHOR = 'where-the-throws-went';

interface Props {
  /** Part of another page: it leaves the address alone, and its headings are all h3. */
  embedded?: boolean;
  /** Whole games, one histogram and one button. It is embedded too. */
  compact?: boolean;
}

export function Simulator({ embedded = false, compact }: Props): JSX.Element {
  return compact ? <CompactSimulator /> : <FullSimulator embedded={embedded} />;
}

function CompactSimulator(): JSX.Element {
  const { runs, findings, reset } = useSimulator({ ...USUAL, need: 'clock' }, false);
  return (
    <div class="simulator compact">
      <Histogram findings={findings} />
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

function FullSimulator({ embedded }: { embedded: boolean }): JSX.Element {
  const controls = useSimulator(USUAL, !embedded);
  const { settings, runs, findings, adjust, reset } = controls;
  const { need, showExact } = settings;
  const after = settings.after ?? findings.exact.percentile(0.75);
  const [Title, Heading] = embedded ? (['h3', 'h3'] as const) : (['h1', 'h2'] as const);

  const section = (anchor: string, title: string, body: ComponentChildren): JSX.Element => (
    <section>
      <Heading id={embedded ? undefined : anchor}>{title}</Heading>
      {body}
    </section>
  );

  // This section is not in the page as it arrives, so the browser could not scroll to it.
  useEffect(() => {
    const wanted = !embedded && location.hash === `#${WHERE_ANCHOR}` && scrollY === 0;
    if (wanted) document.getElementById(WHERE_ANCHOR)?.scrollIntoView();
  }, [controls.problems]);

  return (
    <div class="simulator">
      <LinkNotice problems={controls.problems} />
      <Title class="simulator-title">
        {need === 'clock' ? 'How long is a whole game?' : `How long until ${aNumber(need)}?`}
      </Title>
      {/* Islands repeat each other's generated names, and a form keeps its radio buttons apart. */}
      <form>
        <Choice
          class="needs screen-only"
          label="What to wait for"
          hideLabel
          options={NEEDS}
          name={(option) => (option === 'clock' ? 'Whole clock' : String(option))}
          value={need}
          onChange={(need) => reset({ need, after: undefined })}
        />
      </form>
      <div class="simulator-bench">
        <WatchedRun runs={runs} />
        <RunButtons runs={runs} />
        <RunStatus runs={runs} onReset={() => reset()} />
        <Histogram
          findings={findings}
          latest={isPlaying(runs.watched) ? undefined : runs.watched?.shown}
        />
        <div class="simulator-figures">
          <Figures
            label="Simulated"
            seen={findings.seen}
            exact={showExact ? findings.exact : undefined}
          />
          <Switch
            label="Show the exact answer"
            on={showExact}
            onChange={(showExact) => adjust({ showExact })}
          />
        </div>
      </div>
      <Options {...controls} />
      <div class="simulator-questions">
        {section(
          'still-waiting',
          'Still waiting',
          <StillWaiting
            key={need}
            findings={findings}
            after={after}
            onChange={(after) => adjust({ after })}
          />,
        )}
        {findings.whole
          ? section(WHERE_ANCHOR, 'Where the throws went', <WhereThrowsWent findings={findings} />)
          : section('is-it-due', 'Is it due?', <IsItDue findings={findings} after={after} />)}
      </div>
    </div>
  );
}
