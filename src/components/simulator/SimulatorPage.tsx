import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { usePresenting } from '@components/stage/use-presenting';
import { LinkNotice } from '@components/ui/Notice';
import { askAbout, USUAL } from '@lib/simulator';
import { FairGame } from './FairGame';
import { WHERE_ANCHOR } from './Findings';
import { useSimulator } from './use-simulator';
import { Workbench } from './Workbench';
import { RunsOnStage } from './RunsOnStage';

/** The whole simulator, whose settings are in the address. */
export function SimulatorPage(): JSX.Element {
  const controls = useSimulator(USUAL, true);
  const [view, present, floor] = usePresenting(['runs', 'due'], controls.runs.target);

  // This section is not in the page as it arrives, so the browser could not scroll to it.
  useEffect(() => {
    const wanted = location.hash === `#${WHERE_ANCHOR}` && scrollY === 0;
    if (wanted) document.getElementById(WHERE_ANCHOR)?.scrollIntoView();
  }, [controls.problems]);

  const startPresenting = (): void => {
    present('runs');
    controls.adjust({ showExact: false });
  };

  return (
    <div class="simulator">
      <LinkNotice problems={controls.problems} />
      <div class="simulator-head">
        <h1 class="simulator-title">{askAbout(controls.runs.simulation.experiment)}</h1>
        <button type="button" class="button screen-only" onClick={startPresenting}>
          Present
        </button>
      </div>
      <Workbench {...controls} />
      <FairGame {...controls} />
      {view && (
        <RunsOnStage
          {...controls}
          view={view}
          floor={floor}
          onView={present}
          onExit={() => present()}
        />
      )}
    </div>
  );
}
