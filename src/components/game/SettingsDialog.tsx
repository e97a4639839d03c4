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
} from '@lib/game';
import { gameLength } from '@lib/probability';
import { capitalise, countOf } from '@lib/english';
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
        <strong>About {countOf(Math.round(throws), 'throw')}</strong>{' '}
        <span class="note">
          {formatDuration(throws)} at {SECONDS_A_THROW} seconds a throw
        </span>
      </p>
      <span class="button-row">
        {changed && (
          <button type="button" class="button" onClick={() => finish(false)}>
            Cancel
          </button>
        )}
        <button type="button" class="button primary" onClick={submit}>
          {restarts ? 'Start game' : 'Done'}
        </button>
      </span>
    </>
  );

  return (
    <Dialog
      title="Players and rules"
      class="settings"
      footer={footer}
      onEnter={submit}
      onClose={changed && !restarts ? () => finish(true) : onClose}
    >
      <Choice
        label="Ready-made games"
        options={PRESET_NAMES}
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
            label="Pace"
            options={PACES}
            name={capitalise}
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
            <p class="note">The link holds these settings, but never the names.</p>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
