import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { Dialog } from '@components/ui/Dialog';
import { focusMistake } from '@components/ui/NumberField';
import { RuleFields } from '@components/ui/RuleFields';
import { Switch } from '@components/ui/Switch';
import { TableSwitches } from '@components/ui/TableSwitches';
import { PACES, sameGame, type Settings } from '@lib/game';
import { GAME_LINK, settingsToLink } from '@lib/play';
import { gameLength } from '@lib/probability';
import { capitalise, countOf, formatDuration, SECONDS_A_THROW } from '@lib/text';
import { applyPreset, PRESET_NAMES, presetOf } from './presets';
import { SeatFields } from './SeatFields';
import './settings.css';

interface Props {
  settings: Settings;
  onApply(settings: Settings): void;
  onClose(): void;
}

export function SettingsDialog({ settings, onApply, onClose }: Props): JSX.Element {
  const [draft, setDraft] = useState(settings);
  const change = (part: Partial<Settings>): void => setDraft({ ...draft, ...part });
  const { rules, seats } = draft;
  const throws = useMemo(() => gameLength(rules, seats.length).mean, [rules, seats.length]);

  const footer = (
    <>
      <p class="expected-length" aria-live="polite" aria-atomic="true">
        <strong>About {countOf(Math.round(throws), 'throw')}</strong>{' '}
        <span class="note">
          {formatDuration(throws)} at {SECONDS_A_THROW} seconds a throw
        </span>
      </p>
      <button
        type="button"
        class="button primary"
        onClick={(event) => focusMistake(event) || onApply(draft)}
      >
        {sameGame(draft, settings) ? 'Done' : 'Start game'}
      </button>
    </>
  );

  return (
    <Dialog title="Players and rules" class="settings" footer={footer} onClose={onClose}>
      <Choice
        label="Ready-made games"
        options={PRESET_NAMES}
        value={presetOf(draft)}
        onChange={(preset) => setDraft(applyPreset(preset, draft))}
      />
      <div class="settings-columns">
        <div class="fields">
          <SeatFields seats={seats} onChange={(seats) => change({ seats })} />
          <Choice
            label="Pace"
            options={PACES}
            name={capitalise}
            value={draft.pace}
            onChange={(pace) => change({ pace })}
          />
          <div class="switches">
            <Switch
              label="I’ll read the dice"
              on={draft.readsDice}
              onChange={(readsDice) => change({ readsDice })}
            />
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
