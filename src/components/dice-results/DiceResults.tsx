import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { OwnTab } from '@components/records/OwnTab';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { StorageNotice } from '@components/ui/StorageNotice';
import { useNoted } from '@components/ui/use-noted';
import {
  addressOf,
  countResults,
  namePool,
  openingNeed,
  ourBook,
  POOL_LINK,
  type Entry,
  type Pool,
} from '@lib/dice-results';
import { device } from '@lib/platform';
import { CLOCK_NUMBERS, CLOCK_RANGE } from '@lib/rules';
import { capitalise } from '@lib/english';
import { ClassChart } from './ClassChart';
import { ClassPool } from './ClassPool';
import { Report } from './Report';
import './dice-results.css';

const NOTE = 'class-need';
const NONE: readonly Entry[] = [];

interface Props {
  of: 'totals' | 'waits';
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
  const [need, setNeed] = useState<number>(CLOCK_RANGE.max);
  const [kept, setKept] = useState<ReadonlyMap<Pool, readonly Entry[]>>();
  const [problems, setProblems] = useState<string[]>([]);
  const [revealed, setRevealed] = useNoted('class-revealed', v.boolean(), false);
  const pool = of === 'totals' ? of : need;
  const all = kept?.get(pool) ?? NONE;
  const pools = [...(kept ?? [])].sort(
    ([one], [other]) => (Number(one) || 0) - (Number(other) || 0),
  );

  const choose = (chosen: number): void => {
    setNeed(chosen);
    device.note(NOTE, String(chosen));
  };
  useEffect(() => {
    const refresh = (): void =>
      setKept(new Map(ourBook.pools().map((each) => [each, ourBook.entries(each)])));
    const noted = CLOCK_NUMBERS.find((each) => String(each) === device.recall(NOTE));
    if (of === 'waits') choose(noted ?? openingNeed(location.search, ourBook.pools()));
    setProblems(POOL_LINK.read().problems.filter((problem) => problem.includes('pool')));
    refresh();
    return ourBook.watch(refresh);
  }, []);

  return (
    <>
      <div class="screen-only">
        <LinkNotice problems={problems} />
        <StorageNotice subject="results" />
        {of === 'waits' && (
          <form class="class-choices">
            <Choice
              class="numbers"
              label="The number we waited for"
              options={CLOCK_NUMBERS}
              value={need}
              onChange={choose}
            />
          </form>
        )}
        <ClassPool
          key={pool}
          pool={pool}
          all={all}
          canUndo={!!kept && ourBook.canUndo(pool)}
          chart={
            <ClassChart pool={pool} results={all} revealed={revealed} onReveal={setRevealed} />
          }
        />
        {pools.some(([other]) => other !== pool) && (
          <p class="class-others">
            Also kept:{' '}
            {pools.map(([other, results]) => {
              const name = `${capitalise(namePool(other))} (${countResults(other, results)})`;
              if (other === pool) return null;
              return of === 'waits' && other !== 'totals' ? (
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
      <div class="class-paper">
        {pools.map(([each, results]) => (
          <Report key={each} pool={each} results={results} revealed={revealed} />
        ))}
        {pools.length === 0 && <p>No results have been entered on this device.</p>}
      </div>
    </>
  );
}
