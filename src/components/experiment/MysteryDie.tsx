import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  activity,
  MOST_MYSTERY_THROWS,
  newDie,
  picturesOf,
  throwMore,
  VOTES,
  words,
} from '@activities/mystery';
import { Chart } from '@components/charts/Chart';
import { SizeButtons } from '@components/charts/SizeButtons';
import { LatestThrow } from '@components/dice/LatestThrow';
import { Driver } from '@components/stage/Driver';
import { useActivity } from '@components/stage/use-activity';
import { usePresenting } from '@components/stage/use-presenting';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { LinkNotice } from '@components/ui/Notice';
import { MYSTERY_LINK } from '@lib/experiment';
import { ADDRESS } from '@lib/platform';
import './experiment.css';

export function MysteryDie(): JSX.Element {
  const run = useActivity(activity, ADDRESS, 'mystery');
  const [presenting, present] = usePresenting(['mystery']);
  const { state, change } = run;
  const { seed, size, vote } = state;
  const scene = useMemo(() => activity.scene(state), [state]);
  const { spec, die } = useMemo(() => picturesOf(scene), [scene]);
  const told = state.toldAt !== undefined;
  const add = (more: number): void => run.set(throwMore(run.latest(), more));

  return (
    <div class="experiment">
      <LinkNotice problems={run.problems} />
      <div class="experiment-bench">
        <LatestThrow {...die}>
          <button type="button" class="button primary" onClick={() => add(1)}>
            Throw the die
          </button>
        </LatestThrow>
        <div class="experiment-main">
          <SizeButtons
            verb="Throw it"
            noun="times"
            sizes={[10, 100, 1000]}
            full={size === MOST_MYSTERY_THROWS}
            onAdd={add}
          />
          <Chart title={words.theDie} summary={scene.seen} spec={spec} />
        </div>
        <div class="experiment-side">
          <div aria-live="polite">
            {told && (
              <p class="truth">
                <strong>{scene.headline}.</strong> {scene.line}
              </p>
            )}
          </div>
          {!told && (
            <form class="ballot screen-only">
              <Choice
                label="Our vote"
                options={VOTES}
                name={(each) => words.votes[each]}
                value={vote}
                onChange={(vote) => change({ vote })}
              />
              <button
                type="button"
                class="button"
                aria-disabled={!vote}
                onClick={() => vote && change({ toldAt: size, voting: false })}
              >
                {words.showTruth}
              </button>
            </form>
          )}
          <div class="button-row screen-only">
            <button type="button" class="button" onClick={() => run.set(newDie())}>
              {words.newDie}
            </button>
            <button
              type="button"
              class="button"
              aria-label="Present the mystery die"
              onClick={() => {
                present('mystery');
                change({ floor: size });
              }}
            >
              Present
            </button>
            <CopyLink address={MYSTERY_LINK.href('/experiment/#mystery-die', { mystery: seed })} />
          </div>
        </div>
      </div>
      {presenting && <Driver activity={activity} run={run} onExit={() => present()} />}
    </div>
  );
}
