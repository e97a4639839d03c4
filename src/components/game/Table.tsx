import type { ComponentChildren, JSX } from 'preact';
import { Dice, UnthrownDice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import { throwCount, type Settings } from '@lib/game';
import { aNumber, announceDice, describeEntry, TURN_RULES } from '@lib/text';
import { SeatView } from './SeatView';
import { StatusLine } from './StatusLine';
import type { Play } from './use-play';
import './table.css';
import './table-sideways.css';

interface Props {
  play: Play;
  settings: Settings;
  names: readonly string[];
  /** The controls. */
  children: ComponentChildren;
}

/** The felt: everyone's clock, the dice, and what the last throw did. */
export function Table({ play, settings, names, children }: Props): JSX.Element {
  const { phase, shown, actual, thrown } = play;
  const revealed = shown === actual;
  const entry = revealed ? shown.log.at(-1) : undefined;
  const counted = revealed && thrown?.type === 'move' ? thrown.reading.counted : undefined;

  const invitation = shown.opening
    ? 'Everyone throws once. The highest total starts.'
    : `${TURN_RULES[shown.rules.turn]} A\u00a01 on either die is a hit.`;
  const message = entry ? describeEntry(entry, names, settings.counter) : '';
  const showsDice = thrown && (phase === 'asking' || entry === thrown);
  const size =
    names.length > 2 ? `crowd crowd-${names.length}` : names.length > 1 ? 'pair' : 'solo';

  return (
    <div class={`table felt ${size} ${settings.pace}-pace ${phase}`}>
      <StatusLine state={shown} names={names} />
      <div class="table-seats">
        {names.map((name, seat) => (
          <SeatView key={seat} state={shown} seat={seat} name={name} counter={settings.counter} />
        ))}
      </div>
      <div class="table-dice">
        {thrown ? (
          <Dice
            key={throwCount(actual)}
            dice={thrown.dice}
            counted={counted}
            class={phase === 'tumbling' ? 'tumbling' : undefined}
          />
        ) : (
          <UnthrownDice />
        )}
        <p>{thrown && revealed && <Equation dice={thrown.dice} />}</p>
      </div>
      {/* A run of misses is too fast to be read out; the hit that ends it is announced. */}
      <p class="table-message" role="status" aria-live={phase === 'hurrying' ? 'off' : 'polite'}>
        {showsDice && <span class="visually-hidden">{announceDice(thrown, names)} </span>}
        {actual.log.length > 0 ? message : invitation}
      </p>
      <div class="table-controls">
        {/* A counter shows where a child is, so this says where they are going. */}
        {settings.counter && phase !== 'asking' && (
          <p class="table-prompt">
            {!shown.ending && !shown.opening && `Look for ${aNumber(shown.needs[shown.seat]!)}`}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}
