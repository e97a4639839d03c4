import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Chart } from '@components/charts/Chart';
import { frequencySpec } from '@components/charts/frequency-spec';
import { ChartStage } from '@components/charts/ChartStage';
import { SizeButtons } from '@components/charts/SizeButtons';
import { usePresenting } from '@components/stage/use-presenting';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { LinkNotice } from '@components/ui/Notice';
import { useNoted } from '@components/ui/use-noted';
import {
  describeMystery,
  facesOf,
  MOST_MYSTERY_THROWS,
  MYSTERY_LINK,
  stepMystery,
  tellTruth,
  throwMystery,
  VOTES,
  type Mystery,
} from '@lib/experiment';
import { randomSeed } from '@lib/engine';
import { FACES } from '@lib/rules';
import { capitalise, countOf } from '@lib/english';
import { LatestThrow } from './LatestThrow';
import './experiment.css';

const TITLE = 'Fair or loaded?';
const ONE_DIE = { dice: [FACES] };
const MYSTERY = v.object({
  seed: v.number(),
  throws: v.number(),
  voting: v.optional(v.boolean()),
  vote: v.optional(v.picklist(VOTES)),
  toldAt: v.optional(v.number()),
});

export function MysteryDie(): JSX.Element {
  const [noted, setNoted] = useNoted<Mystery>('mystery', MYSTERY, { seed: -1, throws: 0 });
  const [link, setLink] = useState({ seed: 0, problems: [] as string[] });
  useEffect(() => {
    const { values, problems } = MYSTERY_LINK.read();
    setLink({ seed: values.mystery ?? randomSeed(), problems });
  }, []);

  const mystery: Mystery = noted.seed === link.seed ? noted : { seed: link.seed, throws: 0 };
  const { seed, throws, vote, voting } = mystery;
  const [presenting, present, floor] = usePresenting(['mystery'], throws);
  const told = mystery.toldAt === undefined ? undefined : tellTruth(mystery);
  const change = (part: Partial<Mystery>, from: Mystery = mystery): void => {
    const next = { ...from, ...part };
    setNoted(next);
    setLink({ ...link, seed: next.seed });
    MYSTERY_LINK.update({ mystery: next.seed });
  };
  const add = (more: number): void =>
    change({ throws: Math.min(MOST_MYSTERY_THROWS, throws + more), voting: false });
  const another = (): void => change({}, { seed: randomSeed(), throws: 0 });

  const { counts, latest } = useMemo(() => throwMystery(seed, throws), [seed, throws]);
  const spec = useMemo(() => {
    const faces = facesOf(seed);
    const chances =
      told && FACES.map((face) => faces.filter((each) => each === face).length / faces.length);
    return frequencySpec({
      xTitle: 'Face',
      outcomes: FACES,
      tallies: [{ label: 'Thrown', counts }],
      chances,
    });
  }, [counts, !told]);
  const die = {
    dice: latest ? [latest] : undefined,
    rules: ONE_DIE,
    caption: countOf(throws, 'throw'),
  };

  return (
    <div class="experiment">
      <LinkNotice problems={link.problems} />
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
            full={throws === MOST_MYSTERY_THROWS}
            onAdd={add}
          />
          <Chart
            title="The mystery die"
            summary={describeMystery({ ...mystery, voting: false })}
            spec={spec}
          />
        </div>
        <div class="experiment-side">
          <div aria-live="polite">
            {told && (
              <p class="truth">
                <strong>{told.truth}.</strong> {told.evidence}
              </p>
            )}
          </div>
          {!told && (
            <form class="ballot screen-only">
              <Choice
                label="Our vote"
                options={VOTES}
                name={capitalise}
                value={vote}
                onChange={(vote) => change({ vote })}
              />
              <button
                type="button"
                class="button"
                aria-disabled={!vote}
                onClick={() => vote && change({ toldAt: throws, voting: false })}
              >
                Show the truth
              </button>
            </form>
          )}
          <div class="button-row screen-only">
            <button type="button" class="button" onClick={another}>
              New die
            </button>
            <button
              type="button"
              class="button"
              aria-label="Present the mystery die"
              onClick={() => present('mystery')}
            >
              Present
            </button>
            <CopyLink address={MYSTERY_LINK.href('/experiment/#mystery-die', { mystery: seed })} />
          </div>
        </div>
      </div>
      {presenting && (
        <ChartStage
          title={told?.truth ?? TITLE}
          context="The mystery die"
          summary={told?.evidence ?? describeMystery(mystery)}
          spec={spec}
          beside={
            <>
              <LatestThrow {...die} />
              {voting && (
                <div class="button-row" role="group" aria-label="The class’s vote">
                  {VOTES.map((each) => (
                    <button
                      key={each}
                      type="button"
                      class="button"
                      aria-pressed={each === vote}
                      onClick={() => change({ vote: each })}
                    >
                      {capitalise(each)}
                    </button>
                  ))}
                </div>
              )}
            </>
          }
          forward={stepMystery(mystery, true)?.name}
          canGoBack={!!stepMystery(mystery, false, floor)}
          onStep={(forward) => {
            present('mystery');
            change(stepMystery(mystery, forward, floor)?.to ?? {});
          }}
          tools={[
            { label: '60 more', byClicker: true, onPress: () => add(60) },
            told
              ? { label: 'New die', byClicker: true, onPress: another }
              : {
                  label: 'Vote now',
                  byClicker: true,
                  off: voting,
                  onPress: () => change({ voting: true }),
                },
          ]}
          onExit={() => present()}
        />
      )}
    </div>
  );
}
