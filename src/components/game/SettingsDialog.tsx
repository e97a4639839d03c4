import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { Dialog } from '@components/ui/Dialog';
import { focusMistake } from '@components/ui/NumberField';
import { RuleFields } from '@components/ui/RuleFields';
import { TableSwitches } from '@components/ui/TableSwitches';
import { useNoted } from '@components/ui/use-noted';
import { PACES, type Match, type Settings } from '@lib/engine';
import {
  addSeat,
  applyPreset,
  changeDraft,
  draftOf,
  draftSchema,
  GAME_LINK,
  needsNewGame,
  PRESET_NAMES,
  presetOf,
  removeSeat,
  settingsToLink,
  words,
} from '@lib/game';
import { gameLength } from '@lib/probability';
import { formatDuration, SECONDS_A_THROW } from '@lib/text';
import { SeatFields } from './SeatFields';
import './settings.css';

interface Props {
  match: Match;
  /** It is an earlier visit's game, which nobody has taken up yet. */
  offered: boolean;
  onApply(settings: Settings, anew: boolean): void;
  onClose(): void;
}

/** Only Cancel throws changes away. Those that need a new game wait here until it is started. */
export function SettingsDialog({ match, offered, onApply, onClose }: Props): JSX.Element {
  const [changed, setDraft] = useNoted('game-settings', v.optional(draftSchema), undefined);
  const unchanged = useMemo(() => draftOf(match), [match]);
  const draft = changed ?? unchanged;
  const { settings } = draft;
  const change = (part: Partial<Settings>): void =>
    setDraft(changeDraft(draft, { ...settings, ...part }, offered));
  const { rules, seats } = settings;
  const throws = useMemo(() => gameLength(rules, seats.length).mean, [rules, seats.length]);
  const restarts = needsNewGame(draft, match);

  const finish = (applying: boolean): void => {
    setDraft(undefined);
    if (applying && changed) onApply(settings, restarts);
    onClose();
  };
  const submit = (event: Event): void => void (focusMistake(event) || finish(true));

  const footer = (
    <>
      <p class="expected-length" aria-live="polite" aria-atomic="true">
        <strong>{words.settings.length(Math.round(throws))}</strong>{' '}
        <span class="note">{words.settings.time(formatDuration(throws), SECONDS_A_THROW)}</span>
      </p>
      <span class="button-row">
        {changed && (
          <button type="button" class="button" onClick={() => finish(false)}>
            {words.settings.cancel}
          </button>
        )}
        <button type="button" class="button primary" onClick={submit}>
          {restarts ? words.settings.start : words.settings.done}
        </button>
      </span>
    </>
  );

  return (
    <Dialog
      title={words.settings.title}
      class="settings"
      footer={footer}
      onEnter={submit}
      onClose={changed && !restarts ? () => finish(true) : onClose}
    >
      <Choice
        label={words.settings.readyMade}
        options={PRESET_NAMES}
        name={(preset) => words.settings.presets[preset]}
        value={presetOf(settings)}
        onChange={(preset) => change(applyPreset(preset, settings))}
      />
      <div class="settings-columns">
        <div class="fields">
          <SeatFields
            settings={settings}
            onChange={(seats) => change({ seats })}
            onAdd={() => setDraft(addSeat(draft))}
            onRemove={(seat) => setDraft(removeSeat(draft, seat))}
          />
          <Choice
            label={words.settings.pace}
            options={PACES}
            name={(pace) => words.settings.paces[pace]}
            value={settings.pace}
            onChange={(pace) => change({ pace })}
          />
          <div class="switches">
            <TableSwitches value={settings} onChange={change} />
          </div>
        </div>
        <div class="fields">
          <RuleFields rules={rules} onChange={(rules) => change({ rules })} />
          <div class="button-row">
            <CopyLink address={GAME_LINK.href('/play/', settingsToLink(settings))} />
            <p class="note">{words.settings.linkNote}</p>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
