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
import { PACES, sameGame, type Settings } from '@lib/game';
import { applyPreset, GAME_LINK, PRESET_NAMES, presetOf, settingsToLink } from '@lib/play';
import { gameLength } from '@lib/probability';
import { settingsSchema } from '@lib/saves';
import { capitalise, countOf, formatDuration, SECONDS_A_THROW } from '@lib/text';
import { SeatFields } from './SeatFields';
import './settings.css';

interface Props {
  settings: Settings;
  onApply(settings: Settings): void;
  onClose(): void;
}

/** Only Cancel throws changes away. Those that need a new game wait here until it is started. */
export function SettingsDialog({ settings, onApply, onClose }: Props): JSX.Element {
  const [changed, setDraft] = useNoted('game-settings', v.optional(settingsSchema), undefined);
  const draft = changed ?? settings;
  const change = (part: Partial<Settings>): void => setDraft({ ...draft, ...part });
  const { rules, seats } = draft;
  const throws = useMemo(() => gameLength(rules, seats.length).mean, [rules, seats.length]);
  const restarts = !sameGame(draft, settings);

  const finish = (applying: boolean): void => {
    setDraft(undefined);
    if (applying) onApply(draft);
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
        value={presetOf(draft)}
        onChange={(preset) => setDraft(applyPreset(preset, draft))}
      />
      <div class="settings-columns">
        <div class="fields">
          <SeatFields settings={draft} onChange={(seats) => change({ seats })} />
          <Choice
            label="Pace"
            options={PACES}
            name={capitalise}
            value={draft.pace}
            onChange={(pace) => change({ pace })}
          />
          <div class="switches">
            <TableSwitches value={draft} onChange={change} />
          </div>
        </div>
        <div class="fields">
          <RuleFields rules={rules} onChange={(rules) => change({ rules })} />
          <div class="button-row">
            <CopyLink address={GAME_LINK.href('/play/', settingsToLink(draft))} />
            <p class="note">The link holds these settings, but never the names.</p>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
