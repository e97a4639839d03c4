import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { DicePicker } from '@components/dice/DicePicker';
import { Equation } from '@components/dice/Equation';
import { ReadingGrid } from '@components/dice/ReadingGrid';
import { Run } from '@components/dice/Run';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { OtherDice } from '@components/ui/OtherDice';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { useLinked } from '@components/ui/use-linked';
import { ADDRESS, notedSource } from '@lib/platform';
import {
  describeAssumed,
  disputeToLink,
  disputeUnder,
  EXPLORER_LINK,
  explorerWords,
  placeInDispute,
  readDispute,
  REFEREE_LINK,
  settle,
  type Dispute,
} from '@lib/explorer';
import { gameToLink } from '@lib/game-link';
import {
  allowsDoubleStep,
  isHit,
  numbersFrom,
  readThrow,
  type AnyThrow,
  type RuleSet,
} from '@lib/rules';
import './referee.css';

interface Props {
  /** The page's own game. The referee then offers no other, and leaves the address alone. */
  rules?: RuleSet;
}

/** Rules on any throw, and shows its place among them all. */
export function Referee({ rules: game }: Props): JSX.Element {
  const {
    state: dispute,
    change,
    problems,
  } = useLinked<Dispute>(
    {
      read: (search) => readDispute(search, game),
      write: (next, search) => REFEREE_LINK.query(disputeToLink(next), search),
    },
    game ? notedSource('referee') : ADDRESS,
  );
  const words = explorerWords.referee;
  const { rules, need, wayBack, dice } = dispute;
  const place = placeInDispute(dispute);
  const reading = readThrow(place, dice, rules);
  const { verdict, reason } = settle(dispute);
  const showsRun = isHit(reading) && (rules.run || dice.length > 2);
  const pick = (dice: AnyThrow): void => change({ dice });

  return (
    <div class="referee">
      <LinkNotice problems={problems} />
      <div class="fields">
        <Choice
          class="numbers"
          label={words.playerNeeds}
          options={numbersFrom(1, rules.goal)}
          value={need}
          onChange={(need) => change({ need })}
        />
        {rules.back && (
          <Choice
            label={words.whichWay}
            hideLabel
            options={[false, true]}
            name={(down) => (down ? words.wayDown : words.wayUp)}
            value={wayBack}
            onChange={(wayBack) => change({ wayBack })}
          />
        )}
        <fieldset>
          <legend class="field-label">{words.diceShow}</legend>
          <DicePicker rules={rules} value={dice} onPick={pick} />
        </fieldset>
        <div class="referee-ruling felt" role="status">
          <p class="note">{describeAssumed(dispute)}</p>
          <p class="referee-dice">
            <Dice dice={dice} rules={rules} counted={reading.counted} />{' '}
            {dice.length > 1 && !showsRun && <Equation dice={dice} />}
          </p>
          <strong>{verdict}</strong> <p>{reason}</p>
          {showsRun && <Run dice={dice} rules={rules} gained={reading.gained} />}
        </div>
        {allowsDoubleStep(rules) && (
          <StepRuleSwitch
            doubleStep={rules.doubleStep}
            onChange={(doubleStep) => change({ rules: { ...rules, doubleStep } })}
          />
        )}
      </div>
      <div>
        <ReadingGrid place={place} rules={rules} selected={dice} onChoose={pick} onMove={pick} />
        <p class="referee-echo" aria-hidden="true" data-ruling={`${verdict} ${reason}`} />
        <p class="note">
          {words.ringed((text) => (
            <a href={EXPLORER_LINK.href('/explore/', { need, ...gameToLink(rules), show: [dice] })}>
              {text}
            </a>
          ))}
        </p>
      </div>
      {!game && (
        <OtherDice
          rules={rules}
          onChange={(next) => change(disputeUnder(dispute, next))}
          goalLabel={words.goal}
        />
      )}
    </div>
  );
}
