import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '@components/ui/Confirm';
import {
  isSolo,
  isVersus,
  rulesPlayed,
  soloResultsLike,
  soloScore,
  stateOf,
  versusResults,
  type Result,
} from '@lib/engine';
import { describeBest, describeRecord, whyUncounted, words, type PlayedMatch } from '@lib/game';
import { savedResults } from './use-results';

interface Props {
  match: PlayedMatch;
  results: readonly Result[];
  onChange(): void;
}

/** The record against the computer, or the solo best, with a reset that asks, and can be taken back. */
export function RecordLine({ match, results, onChange }: Props): JSX.Element | null {
  const [wiped, setWiped] = useState<readonly Result[]>([]);
  const [asking, setAsking] = useState(false);
  if (!isSolo(match) && !isVersus(match)) return null;

  const bests = isSolo(match) && soloResultsLike(soloScore(match), results);
  const rules = rulesPlayed(match);
  const listed = bests || versusResults(results, rules);
  const restoring = listed.length === 0;
  const describe = (some: readonly Result[]): string =>
    bests ? describeBest(bests[0]) : describeRecord(some, rules);

  const resetOrRestore = (): void => {
    if (restoring) for (const result of wiped) savedResults.write(result, result.id);
    else for (const { id } of listed) savedResults.remove(id);
    setWiped(listed);
    onChange();
  };

  return (
    <>
      <p class="note record">
        {describe(results)}{' '}
        {(!restoring || wiped.length > 0) && (
          <button
            type="button"
            class="text-button"
            onClick={restoring ? resetOrRestore : () => setAsking(true)}
          >
            {restoring ? words.records.restore : words.records.reset}
          </button>
        )}{' '}
        {whyUncounted(match, stateOf(match).ending !== undefined)}
      </p>
      {asking && !restoring && (
        <Confirm
          title={words.records.askReset}
          action={words.records.confirmReset}
          onConfirm={resetOrRestore}
          onClose={() => setAsking(false)}
        >
          {describe(listed)} {words.records.othersStay}
        </Confirm>
      )}
    </>
  );
}
