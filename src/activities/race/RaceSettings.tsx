import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { PanelProps } from '@components/stage/staged';
import { SettingsPanel, type PageSettings } from '@components/ui/SettingsPanel';
import { RuleFields } from '@components/ui/RuleFields';
import { Switch } from '@components/ui/Switch';
import { TableSwitches } from '@components/ui/TableSwitches';
import { useNoted } from '@components/ui/use-noted';
import type { Settings } from '@lib/engine';
import { settingsSchema } from '@lib/saves';
import { needsNewRace, restartRace, withSettings, type Race } from './race';
import { TeamFields } from './TeamFields';
import { words } from './words';

/** Settings that are waiting for a new race. They outlast the dialog, and a reload. */
const draftSchema = v.optional(v.object({ id: v.string(), settings: settingsSchema }));

/** Whatever the race on show can take on applies at once, so that closing loses nothing. */
export function RaceSettings(props: PanelProps<Race> & { page?: PageSettings<Race> }): JSX.Element {
  const { state: race, page, onChange, onClose } = props;
  const { id } = race;
  const teamsAtFirst = useMemo(() => race.settings.seats, [id]);
  const [noted, note] = useNoted('race-draft', draftSchema, undefined);
  const onDraft = (settings?: Settings): void => note(settings && { id, settings });
  const settings = noted?.id === id ? noted.settings : race.settings;
  const restarts = needsNewRace(race, settings);
  const wanted = restarts ? restartRace(race, settings) : race;

  const change = (part: Partial<Settings>): void => {
    const next = { ...settings, ...part };
    onDraft(needsNewRace(race, next) ? next : undefined);
    onChange(withSettings(race, next, teamsAtFirst));
  };
  const apply = (): void => {
    if (restarts) onChange(wanted);
    onDraft(undefined);
    onClose();
  };
  const { keep, restart: action, quick } = words.settings;

  return (
    <SettingsPanel
      beside={<RuleFields rules={settings.rules} onChange={(rules) => change({ rules })} />}
      aside={page?.links(wanted)}
      giveUp={restarts ? { label: keep, onPress: () => onDraft(undefined) } : undefined}
      action={restarts ? action : undefined}
      onDone={apply}
      // Closing never gives up a race that has begun.
      onClose={race.throws > 0 ? onClose : apply}
    >
      <TeamFields seats={settings.seats} onChange={(seats) => change({ seats })} />
      <div class="switches">
        <Switch
          label={quick}
          on={settings.pace === 'quick'}
          onChange={(on) => change({ pace: on ? 'quick' : 'steady' })}
        />
        <TableSwitches value={settings} onChange={change} />
        {page?.switches}
      </div>
    </SettingsPanel>
  );
}
