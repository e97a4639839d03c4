import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { LanguageSwitch } from '@components/ui/LanguageSwitch';
import { SettingsPanel } from '@components/ui/SettingsPanel';
import { Switch } from '@components/ui/Switch';
import { sameGame, type Settings } from '@lib/engine';
import {
  changeSeat,
  playersOf,
  readingBy,
  readingOf,
  READINGS,
  withGoal,
  withPlayers,
  words,
  YOUNG_GOALS,
} from '@lib/game';
import { LIMITS, numbersFrom } from '@lib/rules';

interface Props {
  settings: Settings;
  begun: boolean;
  onApply(settings: Settings): void;
  onNewGame(settings: Settings): void;
  onClose(): void;
}

/** The grown-up's choices. Closing keeps them, unless that would end the game being played. */
export function YoungChoices({ settings, begun, onApply, onNewGame, onClose }: Props): JSX.Element {
  const [draft, setDraft] = useState(settings);
  const { young } = words;
  const { seats } = draft;
  const people = seats.filter(({ kind }) => kind === 'person').length;
  const computer = people < seats.length;
  const most = LIMITS.players.max;
  const restarts = begun && !sameGame(draft, settings);
  const finish = (apply: (settings: Settings) => void) => (): void => {
    apply(draft);
    onClose();
  };
  const done = draft === settings ? onClose : finish(onApply);

  return (
    <SettingsPanel
      title={young.choices}
      action={restarts ? words.settings.start : undefined}
      aside={
        begun &&
        !restarts && (
          <button type="button" class="button" onClick={finish(onNewGame)}>
            {words.controls.newGame}
          </button>
        )
      }
      onDone={done}
      onClose={restarts ? onClose : done}
      beside={playersOf(seats).map(
        (player, index) =>
          seats[index]!.kind === 'person' && (
            <Choice
              key={index}
              label={young.whoReads(player)}
              options={READINGS}
              name={(reading) => young.readings[reading]}
              value={readingOf(seats[index]!)}
              onChange={(reading) => setDraft(changeSeat(draft, index, readingBy(reading)))}
            />
          ),
      )}
    >
      <Choice
        label={young.people}
        options={numbersFrom(1, most)}
        value={people}
        onChange={(count) => setDraft(withPlayers(draft, count, computer && count < most))}
      />
      <Choice
        label={young.goal}
        options={YOUNG_GOALS}
        value={draft.rules.goal}
        onChange={(goal) => setDraft(withGoal(draft, goal))}
      />
      <div class="switches">
        <Switch
          label={young.computer}
          on={computer}
          disabled={people === most || people === 0}
          onChange={(on) => setDraft(withPlayers(draft, people, on))}
        />
        <Switch
          label={young.realDice}
          on={draft.realDice}
          onChange={(realDice) => setDraft({ ...draft, realDice })}
        />
      </div>
      <LanguageSwitch />
    </SettingsPanel>
  );
}
