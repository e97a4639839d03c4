import type { JSX } from 'preact';
import { nameExperiment, type Findings } from '@activities/runs';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { OtherDice } from '@components/ui/OtherDice';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { Switch } from '@components/ui/Switch';
import { downloadCsv, href } from '@lib/platform';
import { allowsDoubleStep, goalsFor, kitOf, numbersFrom } from '@lib/rules';
import { SIMULATOR_LINK } from '@lib/simulator';
import { toCsv } from '@lib/spreadsheet';
import { PAGE_LINK } from './page-link';
import type { Controls } from './use-simulator';

function runsToCsv({ simulation, lengths, seen, exact }: Findings): string {
  const { runs, seed, experiment } = simulation;
  const round = (value: number): number => Number(value.toPrecision(6));
  const rows = numbersFrom(1, seen?.longest ?? 0).map((throws) => [
    throws,
    lengths[throws]!,
    round(lengths[throws]! / runs),
    round(exact.exactly(throws)),
    nameExperiment(experiment),
    seed,
  ]);
  return toCsv([
    ['Throws', 'Runs', 'Share of runs', 'Exact chance', 'Experiment', 'Seed'],
    ...rows,
  ]);
}

export function Options(props: Controls & { players?: number }): JSX.Element {
  const { state, opened, findings, players, change, setRules } = props;
  const { need, rules } = state;
  const { runs } = findings.simulation;
  const seed = opened ? state.seed : 0;
  return (
    <details class="fold simulator-options screen-only">
      <summary>{need === 'clock' ? 'Rules, seed and download' : 'Seed and download'}</summary>
      <div class="fields">
        {need === 'clock' && (
          <>
            <form>
              <Choice
                label={rules.back ? 'Turn back at' : 'Finish at'}
                options={goalsFor(kitOf(rules))}
                value={rules.goal}
                onChange={(goal) => setRules({ ...rules, goal })}
              />
            </form>
            {allowsDoubleStep(rules) && (
              <StepRuleSwitch
                doubleStep={rules.doubleStep}
                onChange={(doubleStep) => setRules({ ...rules, doubleStep })}
              />
            )}
          </>
        )}
        <Switch
          label="Same dice after every reset"
          on={state.fixedSeed !== undefined}
          onChange={(on) => change({ fixedSeed: on ? seed : undefined })}
        />
        <p class="note">These dice come from seed {seed}. A copied link repeats them exactly.</p>
        <div class="button-row">
          <button
            type="button"
            class="button"
            disabled={runs === 0}
            onClick={() => downloadCsv(`simulated-${need}`, runsToCsv(findings))}
          >
            Download CSV
          </button>
          <CopyLink
            address={href(
              '/simulate/',
              SIMULATOR_LINK.query(
                { seed, runs: runs || undefined, players },
                PAGE_LINK.write(state, ''),
              ),
            )}
          />
        </div>
        <form onSubmit={(event) => event.preventDefault()}>
          <OtherDice rules={rules} onChange={setRules} />
        </form>
      </div>
    </details>
  );
}
