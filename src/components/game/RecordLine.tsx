import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  isSolo,
  isVersus,
  rulesPlayed,
  soloResultsLike,
  soloScore,
  stateOf,
  versusResults,
  type Result,
} from '@lib/game';
import { describeBest, describeRecord, whyUncounted, type PlayedMatch } from '@lib/play';
import { savedResults } from './use-results';

interface Props {
  match: PlayedMatch;
  results: readonly Result[];
  onChange(): void;
}

/** The record against the computer, or the solo best, with a reset that can be taken back. */
export function RecordLine({ match, results, onChange }: Props): JSX.Element | null {
  const [wiped, setWiped] = useState<readonly Result[]>([]);
  if (!isSolo(match) && !isVersus(match)) return null;

  const bests = isSolo(match) && soloResultsLike(soloScore(match), results);
  const versus = versusResults(results, rulesPlayed(match));
  const listed = bests || versus;
  const restoring = listed.length === 0;

  const resetOrRestore = (): void => {
    if (restoring) for (const result of wiped) savedResults.write(result, result.id);
    else for (const { id } of listed) savedResults.remove(id);
    setWiped(listed);
    onChange();
  };

  return (
    <p class="note record">
      {bests ? describeBest(bests[0]) : describeRecord(versus)}{' '}
      {(!restoring || wiped.length > 0) && (
        <button type="button" class="text-button" onClick={resetOrRestore}>
          {restoring ? 'Restore the record' : 'Reset the record'}
        </button>
      )}{' '}
      {whyUncounted(match, stateOf(match).ending !== undefined)}
    </p>
  );
}
