import type { JSX } from 'preact';
import { Chart } from '@components/charts/Chart';
import { ChartStage } from '@components/charts/ChartStage';
import { SizeButtons } from '@components/charts/SizeButtons';
import { Table } from '@components/charts/Table';
import { usePresenting } from '@components/stage/use-presenting';
import { CopyLink } from '@components/ui/CopyLink';
import { LinkNotice } from '@components/ui/Notice';
import { OtherDice } from '@components/ui/OtherDice';
import { Switch } from '@components/ui/Switch';
import { nameEvent } from '@lib/events';
import {
  allEvents,
  choicesToLink,
  EXPERIMENT_LINK,
  MAX_THROWS,
  stepExperiment,
  THROW_SIZES,
  throwsToLink,
} from '@lib/experiment';
import { totalOf } from '@lib/rules';
import { capitalise, countOf } from '@lib/english';
import { LatestThrow } from './LatestThrow';
import { OneEvent } from './OneEvent';
import { useExperiment } from './use-experiment';
import './experiment.css';

const TITLE = 'Which total comes up most?';

/** The computer's throws, and the class's, against theory. */
export function Experiment(): JSX.Element {
  const bench = useExperiment();
  const { state, latest, ours, change } = bench;
  const { rules, event, throws, revealed } = state;
  const [view, present, floor] = usePresenting(['throws', 'event'], throws);
  const thrown = throws > 0 ? `Thrown ${countOf(throws, 'time')}` : 'No throws yet';
  const dice = {
    dice: latest,
    rules,
    caption: latest ? `Total ${totalOf(latest)}` : 'Have a guess',
  };
  const events = view ? allEvents(rules) : [];

  const step = (forward: boolean): void => {
    const next = stepExperiment(view!, state, forward, floor);
    if (!next) return;
    change({ throws: next.throws, revealed: next.revealed });
    present(next.view);
  };

  return (
    <div class="experiment">
      <LinkNotice problems={bench.problems} />
      <div class="experiment-head">
        <h1 id="let-the-computer-throw">{TITLE}</h1>
        <button
          type="button"
          class="button screen-only"
          onClick={() => {
            change({ revealed: false });
            present('throws');
          }}
        >
          Present
        </button>
      </div>
      <div class="experiment-bench">
        <LatestThrow {...dice}>
          <button
            type="button"
            class="button primary"
            aria-disabled={throws === MAX_THROWS}
            onClick={() => bench.add(1)}
          >
            Throw once
          </button>
        </LatestThrow>
        <div class="experiment-main">
          <SizeButtons
            verb="Throw"
            sizes={THROW_SIZES}
            full={throws === MAX_THROWS}
            onAdd={bench.add}
          />
          <div class="experiment-status">
            <p role="status">
              {thrown}
              {throws === MAX_THROWS && ', which is the limit'}
            </p>
            <button type="button" class="button screen-only" onClick={bench.startAgain}>
              Start again
            </button>
          </div>
          <Chart {...bench.totals} />
          {(throws > 0 || revealed) && (
            <Table class="experiment-counts" {...bench.totals.spec.table!} />
          )}
        </div>
        <div class="experiment-side screen-only">
          <Switch
            label="Show what to expect"
            on={revealed}
            onChange={(revealed) => change({ revealed })}
          />
          <Switch
            label="Relative frequency"
            on={state.relative || ours.shown}
            disabled={ours.shown}
            onChange={(relative) => change({ relative })}
          />
          {ours.throws > 0 && (
            <Switch
              label={`Our class’s ${countOf(ours.throws, 'throw')}`}
              on={ours.shown}
              onChange={bench.showOurs}
            />
          )}
        </div>
      </div>
      <form onSubmit={(submit) => submit.preventDefault()}>
        <OtherDice rules={rules} onChange={bench.setRules} />
      </form>
      <OneEvent {...bench}>
        <CopyLink
          address={EXPERIMENT_LINK.href('/experiment/', {
            ...choicesToLink(state),
            ...throwsToLink(state),
          })}
        />
      </OneEvent>
      {view && (
        <ChartStage
          {...(view === 'throws' ? bench.totals : bench.settling)}
          title={view === 'throws' ? TITLE : `How often is it ${nameEvent(event)}?`}
          context={`${bench.totals.title}. ${thrown}`}
          beside={view === 'throws' && <LatestThrow {...dice} />}
          forward={stepExperiment(view, state, true)?.name}
          canGoBack={!!stepExperiment(view, state, false, floor)}
          onStep={step}
          tools={[
            {
              label: 'Start again',
              byClicker: true,
              onPress: () => change({ throws: 0, sample: state.sample + 1, revealed: false }),
            },
            {
              label: 'Event',
              folded: view === 'throws',
              options: events.map((each) => capitalise(nameEvent(each))),
              chosen: events.map(nameEvent).indexOf(nameEvent(event)),
              onChoose: (at) => change({ event: events[at]!, revealed: false }),
            },
            {
              label: 'What to expect',
              byClicker: true,
              pressed: revealed,
              folded: view === 'event',
              onPress: () => change({ revealed: !revealed }),
            },
          ]}
          onExit={() => present()}
        />
      )}
    </div>
  );
}
