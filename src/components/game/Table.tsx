import type { ComponentChildren, JSX } from 'preact';
import { Dice, UnthrownDice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import { Run } from '@components/dice/Run';
import { seatNames, throwCount, type Settings } from '@lib/engine';
import {
  announceDice,
  describeEntry,
  describeOpeningMove,
  gainedIn,
  markedNames,
  readsOwnDice,
} from '@lib/game';
import { kitOf } from '@lib/rules';
import { SeatView } from './SeatView';
import { StatusLine } from './StatusLine';
import type { Play } from './use-play';
import './table.css';
import './table-wide.css';
import './table-short.css';

interface Props {
  play: Play;
  settings: Settings;
  /** The controls. */
  children: ComponentChildren;
}

/** The felt: everyone's clock, the dice, and what the last throw did. */
export function Table({ play, settings, children }: Props): JSX.Element {
  const { phase, shown, actual, thrown, question } = play;
  const { seats, counter, pace, realDice } = settings;
  const { rules } = shown;
  const names = markedNames(seats);
  const revealed = shown === actual;
  const entry = revealed ? shown.log.at(-1) : undefined;
  const run = entry && rules.run ? gainedIn(entry) : [];
  const move = revealed && thrown?.type === 'move' ? thrown : undefined;
  // With a third die, it is the dice that counted that are worth adding, not all of them.
  const two = kitOf(rules).length === 2 && !rules.run;
  const sum = two ? revealed : !rules.run && move?.reading.kind === 'total';

  const message = entry ? describeEntry(entry, names, counter, run.length > 0) : '';
  const showsDice = thrown && (question || entry === thrown);
  const picking =
    question?.kind === 'make' ||
    (question?.kind === 'claim' && readsOwnDice(seats[question.seat]!));
  const looks = [
    names.length > 2 ? `crowd crowd-${names.length}` : names.length > 1 ? 'pair' : 'solo',
    `${pace}-pace ${phase} dice-${kitOf(rules).length}`,
    rules.run && 'runs',
    realDice && 'real-dice',
    counter && 'prompted',
    seats.some((seat) => readsOwnDice(seat)) && 'read',
    picking && 'picking',
  ];

  return (
    <div class={`table felt ${looks.filter(Boolean).join(' ')}`}>
      <StatusLine state={shown} names={names} claiming={question?.kind === 'claim'} />
      <div class="table-seats">
        {seatNames(seats).map((name, seat) => (
          <SeatView key={seat} state={shown} seat={seat} name={name} settings={settings} />
        ))}
      </div>
      <div class="table-dice">
        {thrown ? (
          <Dice
            key={throwCount(actual)}
            dice={thrown.dice}
            rules={rules}
            counted={rules.run ? undefined : move?.reading.counted}
            class={phase === 'tumbling' ? 'tumbling' : undefined}
          />
        ) : (
          <UnthrownDice rules={rules} />
        )}
        <p>
          {thrown && sum && (
            <Equation dice={thrown.dice} counted={two ? undefined : move?.reading.counted} />
          )}
        </p>
      </div>
      {/* A run of misses is too fast to be read out; the hit that ends it is announced. */}
      <div class="table-message" role="status" aria-live={phase === 'hurrying' ? 'off' : 'polite'}>
        <p>
          {showsDice && <span class="visually-hidden">{announceDice(thrown, names)} </span>}
          {actual.log.length > 0 ? message : describeOpeningMove(shown)}
        </p>
        {run.length > 0 && (
          <Run dice={thrown!.dice} rules={rules} gained={run} key={shown.log.length} animated />
        )}
      </div>
      {children}
    </div>
  );
}
