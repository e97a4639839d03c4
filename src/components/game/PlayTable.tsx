import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Table } from '@activities/game/Table';
import { Run } from '@components/dice/Run';
import type { Settings } from '@lib/engine';
import {
  describeOpeningMove,
  gainedIn,
  needsWhy,
  playersOf,
  readsOwnDice,
  remarkOnWait,
  tellEntry,
  words,
} from '@lib/game';
import { joinSentences } from '@lib/language';
import { kitOf } from '@lib/rules';
import { useEffects } from './use-effects';
import type { Play } from './use-play';
import './effects.css';
import './play-table.css';
import './table-wide.css';
import './table-short.css';

interface Props {
  play: Play;
  settings: Settings;
  /** The controls. */
  children: ComponentChildren;
}

/** The table as a page has it, with what the last throw did. */
export function PlayTable({ play, settings, children }: Props): JSX.Element {
  const { phase, shown, actual, thrown, question } = play;
  const { seats, counter, pace, realDice } = settings;
  const { rules } = shown;
  const players = playersOf(seats);
  const entry = shown === actual ? shown.log.at(-1) : undefined;
  const run = entry && rules.run ? gainedIn(entry) : [];

  const [what, why] = entry ? tellEntry(entry, players, counter) : [];
  const remark = entry?.type === 'move' ? remarkOnWait(shown, entry) : undefined;
  const message = joinSentences([what, remark ?? (entry && needsWhy(entry) ? why : undefined)]);
  const felt = useRef<HTMLDivElement>(null);
  useEffects(play, felt, (seat) => `.seat:nth-child(${seat + 1}) .fresh`);
  const showsDice = thrown && (question || entry === thrown);
  const picking =
    question?.kind === 'make' ||
    (question?.kind === 'claim' && readsOwnDice(seats[question.seat]!));
  const looks = [
    seats.length > 2 ? `crowd crowd-${seats.length}` : seats.length > 1 ? 'pair' : 'solo',
    `${pace}-pace ${phase} dice-${kitOf(rules).length}`,
    rules.run && 'runs',
    realDice && 'real-dice',
    counter && 'prompted',
    seats.some(readsOwnDice) && 'read',
    picking && 'picking',
  ];

  return (
    <Table
      felt={felt}
      view={play}
      settings={settings}
      class={`table ${looks.filter(Boolean).join(' ')}`}
      tumbling={phase === 'tumbling'}
    >
      {/* A run of misses is too fast to be read out; the hit that ends it is announced. */}
      <div class="table-message" role="status" aria-live={phase === 'hurrying' ? 'off' : 'polite'}>
        <p>
          {showsDice && (
            <span class="visually-hidden">
              {words.events.threw(players[thrown.seat]!, thrown.dice)}{' '}
            </span>
          )}
          {actual.log.length > 0 ? message : describeOpeningMove(shown)}
        </p>
        {run.length > 0 && (
          <Run dice={thrown!.dice} rules={rules} gained={run} key={shown.log.length} animated />
        )}
      </div>
      {children}
    </Table>
  );
}
