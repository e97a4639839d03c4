import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LinkNotice } from '@components/ui/Notice';
import { SavedList } from '@components/ui/SavedList';
import { StorageNotice } from '@components/ui/StorageNotice';
import {
  currentSettings,
  needOf,
  stateBeforeLastThrow,
  USUAL_SETTINGS,
  type Settings,
} from '@lib/engine';
import { device } from '@lib/platform';
import { adjustMatch, GAMES, markedNames, rememberChanges, SETTINGS_FORMAT } from '@lib/game';
import { whyUnplayable, type RuleSet } from '@lib/rules';
import { PRESENT_LINK } from '@lib/stage';
import { ChancePanel } from './ChancePanel';
import { Controls } from './Controls';
import { Ending } from './Ending';
import { GameLog } from './GameLog';
import { LiveOdds } from './LiveOdds';
import { RecordLine } from './RecordLine';
import { Table } from './Table';
import { Toolbar } from './Toolbar';
import { useEnding } from './use-ending';
import { useMatch } from './use-match';
import { usePlay } from './use-play';
import { useResults } from './use-results';
import { Review } from './Review';
import { SettingsDialog } from './SettingsDialog';
import './game.css';

const savedSettings = device.vault.open(SETTINGS_FORMAT);

function rememberRule(doubleStep: boolean): void {
  const settings = savedSettings.read() ?? USUAL_SETTINGS;
  const rules = { ...settings.rules, doubleStep };
  // The game on the table may have come from a link, with other dice than the saved ones.
  if (!whyUnplayable(rules)) savedSettings.write({ ...settings, rules });
}

/** The main game, which is saved on the device. A page about one game gives its `rules`. */
export function Game({ rules }: { rules?: RuleSet }): JSX.Element {
  const holder = useMatch(true, rules);
  const { match } = holder;
  const [dialog, setDialog] = useState<'settings' | 'review'>();
  const play = usePlay(holder, dialog !== undefined);
  const { shown } = play;
  const over = play.phase === 'over';
  const [ending, closeEnding] = useEnding(over);
  const [results, rereadResults] = useResults(over);

  const [presenting, setPresenting] = useState(false);
  useEffect(() => setPresenting(!!PRESENT_LINK.read().values.present), []);

  const { seats, counter: young } = match.settings;
  // Young children have no use for percentages, and a class may be about to guess them.
  const showsOdds = !young && !presenting;
  const names = markedNames(seats);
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
    <div class="game">
      <LinkNotice problems={holder.problems} />
      <StorageNotice subject="game" />
      <div class={showsOdds ? 'game-parts' : 'game-parts no-odds'}>
        <Table play={play} settings={match.settings}>
          <Controls
            holder={holder}
            play={play}
            shortcut
            clicker={presenting}
            counts
            done={ending === 'seen'}
            onPlayAgain={playAgain}
          />
        </Table>
        <div class="game-tools">
          <Toolbar
            holder={holder}
            play={play}
            onRuleChange={rememberRule}
            onSettings={() => setDialog('settings')}
            onReview={over ? review : undefined}
            onNewGame={playAgain}
          />
          <RecordLine key={match.id} match={match} results={results} onChange={rereadResults} />
          <SavedList
            title="Unfinished games"
            kind={GAMES}
            saves={holder.others}
            onResume={holder.resume}
            onForget={holder.forget}
          />
        </div>
        {showsOdds && (
          <ChancePanel rules={shown.rules} need={over ? undefined : needOf(shown, markedSeat)} />
        )}
        <div class="game-folds">
          <GameLog state={told} names={names} counter={young} />
          {showsOdds && <LiveOdds state={told} names={names} />}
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
    </div>
  );
}
