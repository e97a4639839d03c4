import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LinkNotice } from '@components/ui/Notice';
import { onDemand } from '@components/ui/on-demand';
import { SavedList } from '@components/ui/SavedList';
import { StorageNotice } from '@components/ui/StorageNotice';
import { currentSettings, sameGame, seatNames, USUAL_SETTINGS, type Settings } from '@lib/game';
import { device } from '@lib/platform';
import { GAMES, SETTINGS_FORMAT } from '@lib/play';
import { ChancePanel } from './ChancePanel';
import { Controls } from './Controls';
import { Ending } from './Ending';
import { GameLog } from './GameLog';
import { LiveOdds } from './LiveOdds';
import { RecordLine } from './RecordLine';
import { SettingsDialog } from './SettingsDialog';
import { Table } from './Table';
import { Toolbar } from './Toolbar';
import { useEnding } from './use-ending';
import { useMatch } from './use-match';
import { usePlay } from './use-play';
import { useResults } from './use-results';
import './game.css';

const Review = onDemand('The charts', async () => (await import('./Review')).Review);

const savedSettings = device.vault.open(SETTINGS_FORMAT);

function rememberRule(doubleStep: boolean): void {
  const settings = savedSettings.read() ?? USUAL_SETTINGS;
  savedSettings.write({ ...settings, rules: { ...settings.rules, doubleStep } });
}

/** The main game, which is saved on the device. */
export function Game(): JSX.Element {
  const holder = useMatch(true);
  const { match } = holder;
  const [dialog, setDialog] = useState<'settings' | 'review'>();
  const play = usePlay(holder, dialog !== undefined);
  const over = play.phase === 'over';
  const [ending, closeEnding] = useEnding(over);
  const [results, rereadResults] = useResults(over);

  const { seats, counter, realDice } = match.settings;
  const names = useMemo(() => seatNames(seats), [seats]);
  const people = seats.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
  const markedSeat = people.length === 1 ? people[0]! : play.shown.seat;

  const playAgain = (): void => holder.startAnew(currentSettings(match));
  const closeDialog = (): void => setDialog(undefined);
  const review = (): void => {
    closeEnding();
    setDialog('review');
  };
  const applySettings = (settings: Settings): void => {
    savedSettings.write(settings);
    closeDialog();
    if (!sameGame(settings, currentSettings(match))) return holder.startAnew(settings);
    // The log is replayed from the rules that the game began with.
    const adjusted = { ...settings, rules: match.settings.rules };
    holder.update({ ...match, settings: adjusted, unread: match.unread && settings.readsDice });
  };
  const offer = { onContinue: () => holder.resume(match), onStartAgain: playAgain };

  return (
    <div class="game">
      <LinkNotice problems={holder.problems} />
      <StorageNotice subject="this game" />
      <div class="game-parts">
        <div class="table-holder">
          <Table play={play} settings={match.settings} names={names}>
            <Controls
              play={play}
              realDice={realDice}
              shortcut
              offer={holder.standing === 'offered' ? offer : undefined}
              onPlayAgain={ending === 'seen' ? playAgain : undefined}
            />
          </Table>
        </div>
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
        <ChancePanel
          goal={play.shown.rules.goal}
          need={over ? undefined : play.shown.needs[markedSeat]}
        />
        <div class="game-folds">
          <GameLog state={play.shown} names={names} counter={counter} />
          <LiveOdds state={play.shown} names={names} />
        </div>
      </div>
      {dialog === 'settings' && (
        <SettingsDialog
          settings={currentSettings(match)}
          onApply={applySettings}
          onClose={closeDialog}
        />
      )}
      {dialog === 'review' && (
        <Review state={play.shown} seats={seats} names={names} onClose={closeDialog} />
      )}
      {ending === 'open' && !dialog && (
        <Ending
          match={match}
          state={play.shown}
          names={names}
          results={results}
          onPlayAgain={playAgain}
          onReview={review}
          onClose={closeEnding}
        />
      )}
    </div>
  );
}
