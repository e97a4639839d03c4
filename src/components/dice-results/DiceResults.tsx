import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { activity, ClassPool } from '@activities/class-chart';
import { OwnTab } from '@components/records/OwnTab';
import { useDiceResults } from '@components/records/use-dice-results';
import { Driver } from '@components/stage/Driver';
import { useActivity } from '@components/stage/use-activity';
import { usePresenting } from '@components/stage/use-presenting';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { StorageNotice } from '@components/ui/StorageNotice';
import {
  addressOf,
  countResults,
  namePool,
  ourBook,
  poolSettingsOn,
  type Entry,
  type Pool,
  type PoolKind,
} from '@lib/dice-results';
import { capitalise } from '@lib/english';
import { ADDRESS, notedSource } from '@lib/platform';
import { CLOCK_NUMBERS, CLOCK_RANGE } from '@lib/rules';
import { ClassChart } from './ClassChart';
import { Report } from './Report';
import './dice-results.css';

const NONE: readonly Entry[] = [];

interface Props {
  /** What the page is about. A link's `pool` can ask for the other. */
  of: PoolKind;
}

/** A class's own totals, or its own waits. On paper it gives all that the class has, of both. */
export function DiceResults(props: Props): JSX.Element {
  return (
    <OwnTab class="dice-results" anchor="class-results">
      <Results {...props} />
    </OwnTab>
  );
}

function Results({ of }: Props): JSX.Element {
  const source = notedSource('class-pool', () =>
    poolSettingsOn(of, ADDRESS.read(), ourBook.pools()),
  );
  const run = useActivity(activity, source, 'class-chart');
  const [presenting, present] = usePresenting(['class']);
  const kept = useDiceResults();
  const usual = of === 'totals' ? of : CLOCK_RANGE.max;
  const pool = run.opened ? run.state.pool : usual;
  const { revealed } = run.state;
  const all = kept.get(pool) ?? NONE;
  const pools = [...kept].sort(([one], [other]) => (Number(one) || 0) - (Number(other) || 0));
  const choose = (pool: Pool): void => run.change({ pool });

  // The stage has pads of its own, so the page's make way for it, and Present goes with them.
  const presentButton = useRef<HTMLButtonElement>(null);
  const [returns, setReturns] = useState(0);
  useLayoutEffect(() => void (returns > 0 && presentButton.current!.focus()), [returns]);
  const leave = (): void => {
    present();
    setReturns(returns + 1);
  };

  return (
    <>
      <div class="class-chart pooling screen-only">
        <LinkNotice problems={run.problems} />
        {!presenting && <StorageNotice subject="results" />}
        {typeof pool !== typeof usual && (
          <p class="class-others class-choices">
            The link asked for the class’s {namePool(pool)}.{' '}
            <button type="button" class="text-button" onClick={() => choose(usual)}>
              Show our {of} instead
            </button>
          </p>
        )}
        {pool !== 'totals' && (
          <form class="class-choices">
            <Choice
              class="numbers"
              label="The number we waited for"
              options={CLOCK_NUMBERS}
              value={pool}
              onChange={choose}
            />
          </form>
        )}
        {presenting ? (
          <Driver activity={activity} run={run} onExit={leave} />
        ) : (
          <ClassPool
            key={pool}
            pool={pool}
            all={all}
            opened={run.opened}
            chart={
              <ClassChart
                pool={pool}
                results={all}
                revealed={revealed}
                presentButton={presentButton}
                onReveal={(revealed) => run.change({ revealed })}
                onPresent={() => {
                  present('class');
                  run.change({ revealed: false });
                }}
              />
            }
          />
        )}
        {pools.some(([other]) => other !== pool) && (
          <p class="class-others">
            Also kept:{' '}
            {pools.map(([other, results]) => {
              const name = `${capitalise(namePool(other))} (${countResults(other, results)})`;
              if (other === pool) return null;
              return [pool, usual].some((here) => typeof here === typeof other) ? (
                <button key={other} type="button" class="text-button" onClick={() => choose(other)}>
                  {name}
                </button>
              ) : (
                <a key={other} href={addressOf(other)}>
                  {name}
                </a>
              );
            })}
          </p>
        )}
      </div>
      <div class="class-chart class-paper">
        {pools.map(([each, results]) => (
          <Report key={each} pool={each} results={results} revealed={revealed} />
        ))}
        {pools.length === 0 && <p>No results have been entered on this device.</p>}
      </div>
    </>
  );
}
