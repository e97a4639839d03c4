import type { ComponentChildren, JSX } from 'preact';
import { Chart } from '@components/charts/Chart';
import { SizeButtons } from '@components/charts/SizeButtons';
import { Table } from '@components/charts/Table';
import { EventMenu, EventValue } from '@components/ui/EventChoice';
import { Switch } from '@components/ui/Switch';
import { nameEvent } from '@lib/events';
import { eventRows, MAX_THROWS, THROW_SIZES } from '@lib/experiment';
import type { ThrowEvent } from '@lib/probability';
import { CLASS, COMPUTER } from './charts';
import type { Bench } from './use-experiment';

/** One event in the same throws: its frequency against theory, and its proportion settling. */
export function OneEvent({
  state,
  seen,
  ours,
  settling,
  change,
  add,
  children,
}: Bench & { children: ComponentChildren }): JSX.Element {
  const { event, rules, revealed, throws } = state;
  const choice = { event, rules, onChange: (event: ThrowEvent) => change({ event }) };
  return (
    <section class="one-event">
      <h2 id="watch-it-settle">Watch it settle</h2>
      <form class="event-choices screen-only">
        <EventMenu {...choice} />
        <EventValue {...choice} />
      </form>
      <div class="experiment-bench">
        <div class="experiment-main">
          <SizeButtons
            verb="Add"
            noun="more"
            sizes={THROW_SIZES}
            full={throws === MAX_THROWS}
            onAdd={add}
          />
          <Chart {...settling} />
        </div>
        <div class="experiment-side">
          <Table
            class="tallies"
            headings={['Measure', COMPUTER, ...(ours.seen ? [CLASS] : [])]}
            rows={eventRows(state, ours.seen ? [seen, ours.seen] : [seen])}
          />
          <Switch
            label="Show the probability"
            on={revealed}
            onChange={(revealed) => change({ revealed })}
          />
          {ours.shown && !ours.seen && (
            <p class="note">
              Your class noted only totals, and they cannot tell whether a throw was{' '}
              {nameEvent(event)}.
            </p>
          )}
          <div class="screen-only">{children}</div>
        </div>
      </div>
    </section>
  );
}
