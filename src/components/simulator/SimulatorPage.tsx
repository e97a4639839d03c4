import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { activity as fair, USUAL_PLAYERS } from '@activities/fair';
import { activity, askAbout, RUN_VIEWS, runsCounted } from '@activities/runs';
import { Driver } from '@components/stage/Driver';
import { useActivity } from '@components/stage/use-activity';
import { usePresenting } from '@components/stage/use-presenting';
import { LinkNotice } from '@components/ui/Notice';
import { ADDRESS, readFragment, unlessUsual } from '@lib/platform';
import { FairGame } from './FairGame';
import { WHERE_ANCHOR } from './Findings';
import { PAGE_LINK } from './page-link';
import { useSimulator } from './use-simulator';
import { Workbench } from './Workbench';

/** The whole simulator, whose settings are in the address. */
export function SimulatorPage(): JSX.Element {
  const run = useActivity({ ...activity, link: PAGE_LINK }, ADDRESS, 'runs');
  const races = useActivity(fair, ADDRESS, 'fair');
  const [presenting, present] = usePresenting(RUN_VIEWS);
  const controls = useSimulator(run, !!presenting);

  // This section is not in the page as it arrives, so the browser could not scroll to it.
  useEffect(() => {
    const wanted = readFragment(`#${WHERE_ANCHOR}`) === '' && scrollY === 0;
    if (wanted) document.getElementById(WHERE_ANCHOR)?.scrollIntoView();
  }, [run.opened]);

  const startPresenting = (): void => {
    present('runs');
    run.change({ view: 'runs', opening: 'runs', floor: runsCounted(run.state), revealed: false });
  };
  const leave = (): void => {
    present();
    // Off the stage, the address has to say so if the theory is hidden.
    run.set(run.latest());
  };

  return (
    <div class="simulator">
      <LinkNotice problems={run.problems} />
      <div class="simulator-head">
        <h1 class="simulator-title">{askAbout(run.state)}</h1>
        <button type="button" class="button screen-only" onClick={startPresenting}>
          Present
        </button>
      </div>
      <Workbench {...controls} players={unlessUsual(races.state.players, USUAL_PLAYERS)} />
      <FairGame run={races} runs={run.state} onRules={controls.setRules} />
      {presenting && <Driver activity={activity} run={run} onExit={leave} />}
    </div>
  );
}
