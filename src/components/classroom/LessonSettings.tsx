import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { Dialog } from '@components/ui/Dialog';
import { NameField } from '@components/ui/NameField';
import { focusMistake } from '@components/ui/NumberField';
import { RuleFields } from '@components/ui/RuleFields';
import { Switch } from '@components/ui/Switch';
import { RealDiceSwitch, TableSwitches } from '@components/ui/TableSwitches';
import {
  activityOf,
  LESSON_LINK,
  lessonToLink,
  TEAM_STAND_INS,
  withNewRace,
  type Lesson,
  type SettingsPart,
} from '@lib/classroom';
import { sameGame, seatsFor, type Settings } from '@lib/game';
import { DICE_LINK, href, watchVoice } from '@lib/platform';
import { PLAYER_COUNTS } from '@lib/rules';

interface Props {
  lesson: Lesson;
  onApply(lesson: Lesson): void;
  onClose(): void;
}

export function LessonSettings({ lesson, onApply, onClose }: Props): JSX.Element {
  const [settings, setSettings] = useState(lesson.race.settings);
  const [flash, setFlash] = useState(lesson.flash);
  const [readsAloud, setReadsAloud] = useState(lesson.readsAloud);
  const [hasVoice, setHasVoice] = useState(false);
  useEffect(() => watchVoice(setHasVoice), []);

  const { race } = lesson;
  const has = (part: SettingsPart): boolean => activityOf(lesson).settings.includes(part);
  const { seats } = settings;
  const change = (part: Partial<Settings>): void => setSettings({ ...settings, ...part });
  // A class can pick up real dice, or put them down, in the middle of a race.
  const restarts = !sameGame({ ...settings, realDice: race.settings.realDice }, race.settings);
  const changed = restarts
    ? withNewRace(lesson, settings)
    : { ...lesson, race: { ...race, settings } };
  const draft = { ...changed, flash, readsAloud };
  const linkDice = draft.race.dice === race.dice ? DICE_LINK.read().values : {};
  const apply = (event: Event): void => {
    if (focusMistake(event)) return;
    onApply(draft);
    onClose();
  };

  const footer = (
    <>
      <span class="button-row">
        <a class="button" href={href('/teach/')}>
          Lessons
        </a>
        <CopyLink
          address={LESSON_LINK.href('/classroom/', { ...lessonToLink(draft), ...linkDice })}
        />
      </span>
      <button type="button" class="button primary" onClick={apply}>
        {restarts ? 'Start new race' : 'Done'}
      </button>
    </>
  );

  const teams = (
    <>
      <Choice
        label="Teams"
        options={PLAYER_COUNTS}
        value={seats.length}
        onChange={(count) =>
          change({ seats: seatsFor(count, 0).map((seat, index) => seats[index] ?? seat) })
        }
      />
      <div class="team-fields">
        {seats.map((seat, index) => (
          <NameField
            key={index}
            label={`Name of team ${index + 1}`}
            name={seat.name}
            standIn={TEAM_STAND_INS[index]!}
            onChange={(name) =>
              change({ seats: seats.map((old) => (old === seat ? { ...seat, name } : old)) })
            }
          />
        ))}
      </div>
    </>
  );

  return (
    <Dialog title="Settings" class="settings" footer={footer} onClose={onClose}>
      <div class="settings-columns">
        <div class="fields">
          {has('teams') && teams}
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
                on={flash}
                onChange={setFlash}
              />
            )}
            {has('realDice') && <RealDiceSwitch value={settings} onChange={change} />}
            <Switch
              label="Read aloud"
              on={readsAloud && hasVoice}
              disabled={!hasVoice}
              onChange={setReadsAloud}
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
