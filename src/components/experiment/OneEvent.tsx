import type { ComponentChildren, JSX } from 'preact';
import { THROW_SIZES, words, type Thrown, type Throws } from '@activities/throws';
import { Chart } from '@components/charts/Chart';
import { SizeButtons } from '@components/charts/SizeButtons';
import { Table } from '@components/charts/Table';
import { EventMenu, EventValue } from '@components/ui/EventChoice';
import { Switch } from '@components/ui/Switch';
import { nameEvent } from '@lib/events';
import { MAX_THROWS, type Proportion } from '@lib/experiment';
import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { chanceOfEvent, type ThrowEvent } from '@lib/probability';

/** A row for each measure, and in it a cell for each thrower. */
function eventRows(
  { event, rules, revealed }: Throws,
  throwers: readonly Proportion[],
): string[][] {
  const chance = chanceOfEvent(event, rules);
  const row = (name: string, cell: (each: Proportion) => string): string[] => [
    name,
    ...throwers.map(cell),
  ];
  return [
    row('Throws', ({ throws }) => formatNumber(throws)),
    row('Frequency', ({ hits }) => formatNumber(hits)),
    row('Expected frequency', ({ throws }) => (revealed ? formatShort(throws * chance) : '?')),
    row('Relative frequency', ({ hits, throws }) =>
      throws > 0 ? formatPercent(hits / throws, 2) : '–',
    ),
    row('Probability', () => (revealed ? formatPercent(chance, 2) : '?')),
  ];
}

interface Props extends Thrown {
  state: Throws;
  change(part: Partial<Throws>): void;
  add(throws: number): void;
  children: ComponentChildren;
}

/** One event in the same throws: its frequency against theory, and its proportion settling. */
export function OneEvent(props: Props): JSX.Element {
  const { state, seen, ours, settling, change, add, children } = props;
  const { event, rules, revealed, size } = state;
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
            full={size === MAX_THROWS}
            onAdd={add}
          />
          <Chart {...settling} />
        </div>
        <div class="experiment-side">
          <Table
            class="tallies"
            headings={[
              'Measure',
              words.chart.computer,
              ...(ours.seen ? [words.chart.ourClass] : []),
            ]}
            rows={eventRows(state, ours.seen ? [seen, ours.seen] : [seen])}
          />
          <Switch
            label={words.showProbability}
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
