import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { BarTable, type BarRow } from '@components/ui/BarTable';
import { href } from '@lib/platform';
import {
  firstImpossible,
  highestGoal,
  kitOf,
  LIMITS,
  sameRules,
  STANDARD_RULES,
  type RuleSet,
} from '@lib/rules';
import { formatShort } from '@lib/language';
import { aNumber } from '@lib/english';
import { describeRules, meanLength, warnOfLength } from '@lib/text';
import { compareLength, markGuess, ownPrediction, WHAT_IF_LINK, whatIfToLink } from '@lib/what-if';

/** Each page that these dice can be taken to, with any setting of its own. */
const ONWARD = [
  ['Play', '/play/', ''],
  ['Explore', '/explore/', ''],
  ['Simulate', '/simulate/', 'need=clock'],
  ['Experiment', '/experiment/', ''],
] as const;

export function GameLength({ rules, guess }: { rules: RuleSet; guess?: string }): JSX.Element {
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The answer that was pressed has gone, and taken the focus with it.
    if (guess && document.activeElement === document.body)
      status.current!.focus({ preventScroll: true });
  }, []);
  const throws = useMemo(() => meanLength(rules), [rules]);
  const standard = useMemo(() => meanLength(STANDARD_RULES), []);
  const warning = warnOfLength(throws);
  const { game, kit = game ? undefined : kitOf(rules), back, run, goal } = whatIfToLink({ rules });
  // Even ordinary dice are named, so that the game does not open with other, saved rules.
  const query = (own: string): string => WHAT_IF_LINK.query({ game, kit, back, run, goal }, own);
  const row = (name: string, length: number, strong: boolean): BarRow => ({
    name,
    cells: [{ share: length / Math.max(throws, standard), strong }, formatShort(length)],
  });

  return (
    <div class="game-length felt">
      <div ref={status} role="status" tabIndex={-1}>
        <p class="note">{describeRules(rules)}.</p>
        {guess && <p class="guess-mark">{markGuess(ownPrediction(rules), guess)}</p>}
        <p>
          <strong>{formatShort(throws)} throws</strong> on average, for one player.{' '}
          {sameRules(rules, STANDARD_RULES) ? 'This is the standard game.' : compareLength(throws)}
        </p>
        {warning && <p class="length-warning">{warning}</p>}
      </div>
      <BarTable bare rows={[row('Your dice', throws, true), row('Standard', standard, false)]} />
      <nav class="button-row screen-only" aria-label="Use these dice">
        {ONWARD.map(([name, path, own], index) => (
          <a
            key={name}
            class={index === 0 ? 'button primary' : 'button'}
            href={href(path, query(own))}
          >
            {name}
          </a>
        ))}
      </nav>
    </div>
  );
}

export function Unfinishable({
  rules,
  onGoal,
}: {
  rules: RuleSet;
  onGoal(goal: number): void;
}): JSX.Element {
  const highest = highestGoal(kitOf(rules));
  const playable = highest >= LIMITS.goal.min;
  return (
    <div class="game-length felt">
      <p role="status">
        <strong>These dice cannot make {aNumber(firstImpossible(kitOf(rules)))}.</strong> So a clock
        to {rules.goal} can never be finished.{' '}
        {playable
          ? `The highest goal that works is ${highest}.`
          : `Even the shortest clock needs every number up to ${LIMITS.goal.min}, so try other faces.`}
      </p>
      {playable && (
        <p class="screen-only">
          <button type="button" class="button primary" onClick={() => onGoal(highest)}>
            Finish at {highest}
          </button>
        </p>
      )}
    </div>
  );
}
