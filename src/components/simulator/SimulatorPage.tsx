import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { activity as fair, USUAL_PLAYERS } from '@activities/fair';
import { activity, askAbout, RUN_VIEWS, runsCounted } from '@activities/runs';
import { Share } from '@components/share/Share';
import { Driver } from '@components/stage/Driver';
import { useActivity } from '@components/stage/use-activity';
import { usePresenting } from '@components/stage/use-presenting';
import { LinkNotice } from '@components/ui/Notice';
import { ADDRESS, href, readFragment, unlessUsual } from '@lib/platform';
import { SIMULATOR_LINK } from '@lib/simulator';
import { FairGame } from './FairGame';
import { WHERE_ANCHOR } from './Findings';
import { PAGE_LINK } from './page-link';
import { useSimulator } from './use-simulator';
import { Workbench } from './Workbench';
import '@components/charts/framed-bench.css';
import './embedded.css';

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

  const shared = SIMULATOR_LINK.query(
    {
      seed: run.state.seed,
      runs: controls.findings.simulation.runs || undefined,
      players: unlessUsual(races.state.players, USUAL_PLAYERS),
    },
    PAGE_LINK.write(run.state, ''),
  );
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
    <div class="simulator framed-tool">
      <LinkNotice problems={run.problems} />
      <div class="simulator-head framed-head">
        <h1 class="simulator-title">{askAbout(run.state)}</h1>
        <Share address={href('/simulate/', shared)} />
        <button type="button" class="button screen-only" onClick={startPresenting}>
          Present
        </button>
      </div>
      <Workbench {...controls} />
      <FairGame run={races} runs={run.state} onRules={controls.setRules} />
      {presenting && <Driver activity={activity} run={run} onExit={leave} />}
    </div>
  );
}
