import type { ComponentProps, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ChartStage } from '@components/charts/ChartStage';
import { frequencySpec } from '@components/charts/frequency-spec';
import type { ChartSpec } from '@components/charts/spec';
import { LatestThrow } from '@components/dice/LatestThrow';
import type { ViewProps } from '@components/stage/staged';
import { FACES, sum } from '@lib/rules';
import { VOTES, type Mystery, type MysteryScene } from './mystery';
import { words } from './words';

interface Pictures {
  readonly spec: ChartSpec;
  readonly die: ComponentProps<typeof LatestThrow>;
}

export function picturesOf({ counts, latest, chances }: MysteryScene): Pictures {
  const tallies = [{ label: words.chart.thrown, counts }];
  return {
    spec: frequencySpec({ xTitle: words.chart.face, outcomes: FACES, tallies, chances }),
    die: {
      dice: latest ? [latest] : undefined,
      // Drawn as an ordinary die, so as to give nothing away.
      rules: { dice: [FACES] },
      caption: words.throws(sum(counts)),
    },
  };
}

export function MysteryView(props: ViewProps<Mystery, MysteryScene>): JSX.Element {
  const { scene, state, onChange } = props;
  const { spec, die } = useMemo(() => picturesOf(scene), [scene]);
  return (
    <ChartStage
      title={scene.headline}
      context={words.theDie}
      summary={scene.line}
      spec={spec}
      beside={
        <>
          <LatestThrow {...die} />
          {state.voting && (
            <div class="button-row" role="group" aria-label={words.classVote}>
              {VOTES.map((vote) => (
                <button
                  key={vote}
                  type="button"
                  class="button"
                  aria-pressed={vote === state.vote}
                  onClick={() => onChange({ ...state, vote })}
                >
                  {words.votes[vote]}
                </button>
              ))}
            </div>
          )}
        </>
      }
    />
  );
}
