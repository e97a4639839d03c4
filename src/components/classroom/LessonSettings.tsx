import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { CopyLink } from '@components/ui/CopyLink';
import { Dialog } from '@components/ui/Dialog';
import { focusMistake } from '@components/ui/NumberField';
import { RuleFields } from '@components/ui/RuleFields';
import { Switch } from '@components/ui/Switch';
import { RealDiceSwitch, TableSwitches } from '@components/ui/TableSwitches';
import { useNoted } from '@components/ui/use-noted';
import {
  activityOf,
  LESSON_LINK,
  lessonToLink,
  needsNewRace,
  withNewRace,
  withSettings,
  type Lesson,
  type SettingsPart,
} from '@lib/classroom';
import type { Settings } from '@lib/engine';
import { DICE_LINK } from '@lib/game-link';
import { href, watchVoice } from '@lib/platform';
import { settingsSchema } from '@lib/saves';
import { TeamFields } from './TeamFields';

/** Settings that are waiting for a new race. They outlast the dialog, and a reload. */
const draftSchema = v.optional(v.object({ id: v.string(), settings: settingsSchema }));

interface Props {
  lesson: Lesson;
  onChange(lesson: Lesson): void;
  onClose(): void;
}

/** Whatever the race on show can take on applies at once, so that closing loses nothing. */
export function LessonSettings({ lesson, onChange, onClose }: Props): JSX.Element {
  const [hasVoice, setHasVoice] = useState(false);
  useEffect(() => watchVoice(setHasVoice), []);

  const { id, race } = lesson;
  const teamsAtFirst = useMemo(() => race.settings.seats, [id]);
  const [noted, note] = useNoted('race-draft', draftSchema, undefined);
  const draft = noted?.id === id ? noted.settings : undefined;
  const onDraft = (settings?: Settings): void => note(settings && { id, settings });
  const has = (part: SettingsPart): boolean => activityOf(lesson).settings.includes(part);
  const settings = (has('rules') && draft) || race.settings;
  const restarts = needsNewRace(race, settings);
  const wanted = restarts ? withNewRace(lesson, settings) : lesson;
  const linkDice = wanted.race.dice === race.dice ? DICE_LINK.read().values : {};

  const change = (part: Partial<Settings>): void => {
    const next = { ...settings, ...part };
    onDraft(needsNewRace(race, next) ? next : undefined);
    onChange(withSettings(lesson, next, teamsAtFirst));
  };
  const apply = (): void => {
    if (restarts) onChange(wanted);
    onDraft(undefined);
    onClose();
  };
  const confirm = (event: Event): void => void (focusMistake(event) || apply());
  // Closing never gives up a race that has begun.
  const begun = race.throws > 0;

  const footer = (
    <>
      <span class="button-row">
        <a class="button" href={href('/teach/')}>
          Lessons
        </a>
        <CopyLink
          address={LESSON_LINK.href('/classroom/', { ...lessonToLink(wanted), ...linkDice })}
        />
      </span>
      <span class="button-row">
        {restarts && (
          <button type="button" class="button" onClick={() => onDraft(undefined)}>
            Keep this race
          </button>
        )}
        <button type="button" class="button primary" onClick={confirm}>
          {restarts ? 'Start new race' : 'Done'}
        </button>
      </span>
    </>
  );

  return (
    <Dialog
      title="Settings"
      class="settings"
      footer={footer}
      onEnter={confirm}
      onClose={begun ? onClose : apply}
    >
      <div class="settings-columns">
        <div class="fields">
          {has('teams') && (
            <TeamFields seats={settings.seats} onChange={(seats) => change({ seats })} />
          )}
          <div class="switches">
            {has('table') && (
              <>
                <Switch
                  label="Quick pace: skip the questions"
                  on={settings.pace === 'quick'}
                  onChange={(on) => change({ pace: on ? 'quick' : 'steady' })}
                />
                <TableSwitches value={settings} onChange={change} />
              </>
            )}
            {has('flash') && (
              <Switch
                label="Flash: show the dice briefly, then hide them"
                on={lesson.flash}
                onChange={(flash) => onChange({ ...lesson, flash })}
              />
            )}
            {has('realDice') && <RealDiceSwitch value={settings} onChange={change} />}
            <Switch
              label="Read aloud"
              on={lesson.readsAloud && hasVoice}
              disabled={!hasVoice}
              onChange={(readsAloud) => onChange({ ...lesson, readsAloud })}
            />
            {!hasVoice && <p class="note">This device has no English voice of its own.</p>}
          </div>
        </div>
        {has('rules') && (
          <div class="fields">
            <RuleFields rules={settings.rules} onChange={(rules) => change({ rules })} />
          </div>
        )}
      </div>
    </Dialog>
  );
}
