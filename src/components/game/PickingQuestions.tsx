import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Die, hasNumerals } from '@components/dice/Die';
import { Equation } from '@components/dice/Equation';
import {
  claimNumber,
  declineClaim,
  hintForPick,
  makeNumber,
  passDice,
  readsOwnDice,
} from '@lib/game';
import { countedFaces, totalOf } from '@lib/rules';
import { aNumber } from '@lib/english';
import { describeMaking, nameDie } from '@lib/text';
import { Asking, type AskingProps } from './Asking';

interface Attempt {
  readonly step: string;
  readonly picked: readonly boolean[];
  readonly hint?: string;
}

/** The player picks the dice that make each number, and then passes. Opponents claim likewise. */
export function PickingQuestions({ match, question, address, update }: AskingProps): JSX.Element {
  const { kind, move, seat, need } = question;
  const { dice, rules } = move;
  const step = `${kind} ${seat} ${match.found}`;
  const [attempt, setAttempt] = useState<Attempt>();
  const [confirmed, setConfirmed] = useState<{ found: number; words: string }>();
  const { picked = dice.map(() => false), hint } = attempt?.step === step ? attempt : {};
  const claiming = kind === 'claim';
  const say = (hint: string): void => setAttempt({ step, picked, hint });

  const make = (): void => {
    const faces = countedFaces(dice, picked);
    if (totalOf(faces) !== need) return say(hintForPick(faces, need));
    const words = `${describeMaking({ number: need, counted: picked }, dice)}.`;
    setConfirmed({ found: (match.found ?? 0) + 1, words });
    update((claiming ? claimNumber : makeNumber)(match));
  };
  const pass = (): void => {
    const next = (claiming ? declineClaim : passDice)(match);
    if (next) update(next);
    else say(`Look again. These dice can make ${aNumber(need)}.`);
  };
  const actions = (name: string, act: () => unknown, other: string): JSX.Element => (
    <div class="answers verdicts">
      <button type="button" class="button primary" onClick={act}>
        {name}
      </button>
      <button type="button" class="button" onClick={pass}>
        {other}
      </button>
    </div>
  );

  // The site reads the dice for this player, so there is nothing to find: only whether to be kind.
  if (!readsOwnDice(match.settings.seats[seat]!)) {
    const how = describeMaking(move.overlooked!, dice);
    return (
      <Asking step={step} question={address(`the ${need} was overlooked: ${how}. Claim it?`)}>
        {actions(`Claim the ${need}`, () => update(claimNumber(match)), 'Let it go')}
      </Asking>
    );
  }

  const ask = claiming
    ? `you need ${need} too. Can these dice make it?`
    : `which dice make ${need}?`;
  return (
    <Asking
      step={step}
      confirmed={!claiming && confirmed?.found === match.found ? confirmed?.words : undefined}
      question={address(ask)}
      hint={hint}
    >
      <div class="picks">
        {dice.map((face, which) => (
          <button
            key={which}
            type="button"
            aria-label={`${nameDie(which)}: ${face}`}
            aria-pressed={picked[which]}
            onClick={() =>
              setAttempt({ step, picked: picked.map((on, each) => on !== (each === which)) })
            }
          >
            <Die face={face} which={which} numeral={hasNumerals(rules.dice?.[which])} />
          </button>
        ))}
      </div>
      <p class="picked-sum">
        {picked.includes(true) && <Equation dice={dice} counted={picked} unknown="total" />}
      </p>
      {claiming
        ? actions(`Claim the ${need}`, make, 'No claim')
        : actions(`That makes ${need}`, make, 'Pass')}
    </Asking>
  );
}
