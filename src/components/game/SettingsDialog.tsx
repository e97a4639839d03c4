import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Choice } from '@components/ui/Choice';
import { Share } from '@components/share/Share';
import { GoalField, HouseRuleFields } from '@components/ui/RuleFields';
import { SettingsPanel } from '@components/ui/SettingsPanel';
import { RealDiceSwitch, StyleSwitches } from '@components/ui/TableSwitches';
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
import { href } from '@lib/platform';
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
  // A house rule that is in force is never out of sight.
  const [housed] = useState(rules.doubleStep || rules.turn !== 'single' || !!rules.rounds);
  const restarts = needsNewGame(draft, match);

  const finish = (applying: boolean): void => {
    setDraft(undefined);
    if (applying && changed) onApply(settings, restarts);
    onClose();
  };
  const { settings: say } = words;

  return (
    <SettingsPanel
      title={say.title}
      above={
        <Choice
          label={say.readyMade}
          options={PRESET_NAMES}
          name={(preset) => say.presets[preset]}
          value={presetOf(settings)}
          onChange={(preset) => change(applyPreset(preset, settings))}
        />
      }
      beside={
        <>
          <GoalField rules={rules} onChange={(rules) => change({ rules })} />
          <RealDiceSwitch value={settings} onChange={change} />
          <details class="fold" open={housed}>
            <summary>{say.more}</summary>
            <div class="fields">
              <Choice
                label={say.pace}
                options={PACES}
                name={(pace) => say.paces[pace]}
                value={settings.pace}
                onChange={(pace) => change({ pace })}
              />
              <div class="switches">
                <StyleSwitches value={settings} onChange={change} />
              </div>
              <HouseRuleFields rules={rules} onChange={(rules) => change({ rules })} />
            </div>
          </details>
          <div class="button-row">
            <Share
              address={GAME_LINK.href('/play/', settingsToLink(settings))}
              note={say.linkNote}
            />
          </div>
        </>
      }
      aside={
        <p class="expected-length" aria-live="polite" aria-atomic="true">
          <strong>{say.length(Math.round(throws))}</strong>{' '}
          <span class="note">{say.time(formatDuration(throws), SECONDS_A_THROW)}</span>
        </p>
      }
      giveUp={changed && { label: say.cancel, onPress: () => finish(false) }}
      action={restarts ? say.start : undefined}
      onDone={() => finish(true)}
      onClose={changed && !restarts ? () => finish(true) : onClose}
    >
      <SeatFields
        settings={settings}
        onChange={(seats) => change({ seats })}
        onAdd={() => setDraft(addSeat(draft))}
        onRemove={(seat) => setDraft(removeSeat(draft, seat))}
      />
      <a class="note" href={href('/play/young/')}>
        {say.youngGame}
      </a>
    </SettingsPanel>
  );
}
