import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Die, hasNumerals } from '@components/dice/Die';
import { Equation } from '@components/dice/Equation';
import {
  claimNumber,
  declineClaim,
  describeQuestion,
  hintForPick,
  makeNumber,
  passDice,
  readsOwnDice,
  words,
} from '@lib/game';
import { countedFaces, totalOf, type Making } from '@lib/rules';
import { describeMaking, nameDie } from '@lib/text';
import { joinSentences } from '@lib/language';
import { Asking, type AskingProps } from './Asking';

interface Attempt {
  readonly step: string;
  readonly picked: readonly boolean[];
  /** The wrong answer that was given with these dice picked. */
  readonly slip?: 'make' | 'pass';
}

/** The player picks the dice that make each number, and then passes. Opponents claim likewise. */
export function PickingQuestions({ match, question, update }: AskingProps): JSX.Element {
  const { kind, move, seat, need } = question;
  const { dice, rules } = move;
  const step = `${kind} ${seat} ${match.found}`;
  const [attempt, setAttempt] = useState<Attempt>();
  const [confirmed, setConfirmed] = useState<{ found: number; making: Making }>();
  const { picked = dice.map(() => false), slip } = attempt?.step === step ? attempt : {};
  const claiming = kind === 'claim';
  const { answers } = words;
  const asked = describeQuestion(question, match.settings.seats);
  const faces = countedFaces(dice, picked);

  const make = (): void => {
    if (totalOf(faces) !== need) return setAttempt({ step, picked, slip: 'make' });
    setConfirmed({ found: (match.found ?? 0) + 1, making: { number: need, counted: picked } });
    update((claiming ? claimNumber : makeNumber)(match));
  };
  const pass = (): void => {
    const next = (claiming ? declineClaim : passDice)(match);
    if (next) update(next);
    else setAttempt({ step, picked, slip: 'pass' });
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
    return (
      <Asking step={step} question={asked}>
        {actions(answers.claim(need), () => update(claimNumber(match)), answers.letGo)}
      </Asking>
    );
  }

  const made = !claiming && confirmed?.found === match.found ? confirmed?.making : undefined;
  return (
    <Asking
      step={step}
      confirmed={made && joinSentences([describeMaking(made, dice)])}
      question={asked}
      hint={slip && (slip === 'make' ? hintForPick(faces, need) : words.hints.lookAgain(need))}
    >
      <div class="picks">
        {dice.map((face, which) => (
          <button
            key={which}
            type="button"
            aria-label={answers.die(nameDie(which), face)}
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
        ? actions(answers.claim(need), make, answers.noClaim)
        : actions(answers.makes(need), make, answers.pass)}
    </Asking>
  );
}
