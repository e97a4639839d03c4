import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { onDemand } from '@components/ui/on-demand';
import { SavedList } from '@components/ui/SavedList';
import { uiWords } from '@components/ui/words';
import {
  currentSettings,
  needOf,
  stateBeforeLastThrow,
  USUAL_SETTINGS,
  type Settings,
} from '@lib/engine';
import { device } from '@lib/platform';
import { adjustMatch, GAMES, playersOf, rememberChanges, SETTINGS_FORMAT, words } from '@lib/game';
import { whyUnplayable, type RuleSet } from '@lib/rules';
import { ChancePanel } from './ChancePanel';
import { Controls } from './Controls';
import { Ending } from './Ending';
import { GameLog } from './GameLog';
import { LiveOdds } from './LiveOdds';
import { PlayTable } from './PlayTable';
import { RecordLine } from './RecordLine';
import { Toolbar } from './Toolbar';
import { useEnding } from './use-ending';
import type { MatchHolder } from './use-match';
import { usePlay } from './use-play';
import { useResults } from './use-results';

import './game.css';
import './full.css';

// Each brings much that a throw has no need of: the charts, and every field of the rules.
const Review = onDemand(
  () => words.review.title,
  async () => (await import('./Review')).Review,
);
const SettingsDialog = onDemand(
  () => uiWords.settings,
  async () => (await import('./SettingsDialog')).SettingsDialog,
);

const savedSettings = device.vault.open(SETTINGS_FORMAT);

function rememberRule(doubleStep: boolean): void {
  const settings = savedSettings.read() ?? USUAL_SETTINGS;
  const rules = { ...settings.rules, doubleStep };
  // The game on the table may have come from a link, with other dice than the saved ones.
  if (!whyUnplayable(rules)) savedSettings.write({ ...settings, rules });
}

interface Props {
  holder: MatchHolder;
  /** Those of a page about one game. */
  rules?: RuleSet;
  full?: boolean;
}

/** The game as it is played on a page: the table, with its tools, odds, log and dialogs. */
export function GamePage({ holder, rules, full }: Props): JSX.Element {
  const match = holder.state;
  const [dialog, setDialog] = useState<'settings' | 'review'>();
  const play = usePlay(holder, dialog !== undefined);
  const [detailed, setDetailed] = useState(false);
  const details = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (detailed) details.current!.firstElementChild!.scrollIntoView({ block: 'nearest' });
  }, [detailed]);
  const { shown } = play;
  const over = play.phase === 'over';
  const [ending, closeEnding] = useEnding(over);
  const [results, rereadResults] = useResults(over);

  const { seats, counter: young } = match.settings;
  // Young children have no use for percentages.
  const showsOdds = !young;
  const players = playersOf(seats);
  const people = seats.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
  const markedSeat = people.length === 1 ? people[0]! : shown.seat;

  // The log and the odds would answer what a player is being asked.
  const told = play.question ? stateBeforeLastThrow(match) : shown;

  const playAgain = (): void => holder.startAnew(currentSettings(match));
  const closeDialog = (): void => setDialog(undefined);
  const review = (): void => {
    closeEnding();
    setDialog('review');
  };
  const remember = (settings: Settings): void => {
    const saved = savedSettings.read() ?? USUAL_SETTINGS;
    const next = rememberChanges(saved, currentSettings(match), settings);
    // A page about one game does not change what the others open with.
    savedSettings.write(rules ? { ...next, rules: saved.rules } : next);
  };
  const applySettings = (settings: Settings, anew: boolean): void => {
    remember(settings);
    if (anew) holder.startAnew(settings);
    else holder.update(adjustMatch(match, settings));
  };

  return (
    <>
      <div
        class={['game-parts', full && 'full felt', detailed && 'detailed']
          .filter(Boolean)
          .join(' ')}
      >
        <PlayTable play={play} settings={match.settings}>
          <Controls
            holder={holder}
            play={play}
            shortcut
            counts
            done={ending === 'seen'}
            onPlayAgain={playAgain}
          />
        </PlayTable>
        <div class="game-tools">
          <Toolbar
            holder={holder}
            play={play}
            onRuleChange={rememberRule}
            onSettings={() => setDialog('settings')}
            onReview={over ? review : undefined}
            onNewGame={playAgain}
          >
            <button
              type="button"
              class="button"
              aria-expanded={detailed}
              onClick={() => setDetailed(!detailed)}
            >
              {showsOdds ? words.controls.details : words.log.title}
            </button>
          </Toolbar>
          <RecordLine key={match.id} match={match} results={results} onChange={rereadResults} />
          <SavedList
            title={words.saves.title}
            kind={GAMES}
            saves={holder.others}
            onResume={holder.set}
            onForget={holder.forget}
          />
        </div>
        <div ref={details} class="game-folds" hidden={!detailed}>
          {showsOdds && detailed && <LiveOdds state={told} players={players} />}
          {showsOdds && (
            <ChancePanel rules={shown.rules} need={over ? undefined : needOf(shown, markedSeat)} />
          )}
          <GameLog state={told} players={players} counter={young} />
        </div>
      </div>
      {dialog === 'settings' && (
        <SettingsDialog
          match={match}
          offered={holder.standing === 'offered'}
          onApply={applySettings}
          onClose={closeDialog}
        />
      )}
      {dialog === 'review' && (
        <Review state={shown} settings={match.settings} onClose={closeDialog} />
      )}
      {ending === 'open' && !dialog && (
        <Ending
          match={match}
          results={results}
          onPlayAgain={playAgain}
          onReview={review}
          onClose={closeEnding}
        />
      )}
    </>
  );
}
