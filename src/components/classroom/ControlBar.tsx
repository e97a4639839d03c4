import type { JSX } from 'preact';
import { Icon, type IconName } from '@components/ui/Icon';
import {
  ACTIVITIES,
  changeSumKind,
  huntFor,
  huntStep,
  PICTURES,
  stepLesson,
  SUM_KIND_NAMES,
  SUM_KINDS,
  viewRace,
  type Lesson,
  type Scene,
} from '@lib/classroom';
import { TOTALS } from '@lib/rules';
import type { Command } from './use-clicker';
import './control-bar.css';

export type Panel = 'dice' | 'tally' | 'settings' | 'keys';

const ACTIVITY_NAMES = { race: 'Team race', add: 'Add the dice', ways: 'Find all the ways' };
const PICTURE_NAMES = {
  pips: 'Pips',
  frames: 'Ten frames',
  line: 'Number line',
  parts: 'Part-whole',
};

interface MenuProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  name(option: T): string;
  onChange(option: T): void;
}

function Menu<T>({ label, options, value, name, onChange }: MenuProps<T>): JSX.Element {
  return (
    <span class="bar-menu">
      <select
        class="button"
        aria-label={label}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]!)}
      >
        {options.map((option) => (
          <option key={String(option)} value={String(option)} selected={option === value}>
            {name(option)}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}

interface ToolProps {
  label: string;
  /** Shown in place of the label. */
  icon?: IconName;
  off?: boolean;
  pressed?: boolean;
  onPress(): void;
}

function Tool({ label, icon, off, pressed, onPress }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      {...(icon && { 'aria-label': label, title: label })}
      aria-disabled={off}
      aria-pressed={pressed}
      onClick={() => off || onPress()}
    >
      {icon ? <Icon name={icon} /> : label}
    </button>
  );
}

interface Props {
  lesson: Lesson;
  scene: Scene;
  panel?: Panel;
  swapped: boolean;
  onChange(lesson: Lesson): void;
  onCommand(command: Command): void;
  onPanel(panel?: Panel): void;
  onSwap(): void;
}

/** The teacher's controls, along the bottom where a child can reach them too. */
export function ControlBar(props: Props): JSX.Element {
  const { lesson, scene, panel, swapped, onChange, onCommand, onPanel, onSwap } = props;
  const { activity, picture, race, practice, hunt } = lesson;
  const change = (part: Partial<Lesson>): void => {
    onChange({ ...lesson, ...part });
    onPanel(undefined);
  };
  const over = scene.forward === undefined;
  const decided = activity === 'race' && viewRace(race).shown.ending !== undefined;
  const swappable = scene.sum !== undefined && scene.sum.kind !== 'one';

  return (
    <div class="control-bar" role="group" aria-label="Teacher’s controls">
      <button
        type="button"
        class="button"
        aria-disabled={!stepLesson(lesson, false)}
        onClick={() => onCommand('back')}
      >
        <Icon name="left" /> Back
      </button>
      <Menu
        label="Activity"
        options={ACTIVITIES}
        name={(each) => ACTIVITY_NAMES[each]}
        value={activity}
        onChange={(activity) => change({ activity })}
      />
      {activity === 'add' && (
        <Menu
          label="Kind of throw"
          options={SUM_KINDS}
          name={(each) => SUM_KIND_NAMES[each]}
          value={practice.kind}
          onChange={(kind) => change({ practice: changeSumKind(practice, kind) })}
        />
      )}
      {activity === 'ways' ? (
        <Menu
          label="Total"
          options={TOTALS}
          name={(total) => `Make ${total}`}
          value={huntStep(hunt).total}
          onChange={(total) => change({ hunt: huntFor(hunt, total) })}
        />
      ) : (
        <>
          <Tool label="Choose dice" off={decided} onPress={() => onPanel('dice')} />
          <Menu
            label="Picture"
            options={PICTURES}
            name={(each) => PICTURE_NAMES[each]}
            value={picture}
            onChange={(picture) => change({ picture })}
          />
          <Tool
            label="Swap the addends"
            icon="swap"
            off={!swappable}
            pressed={swapped}
            onPress={onSwap}
          />
        </>
      )}
      {activity === 'race' && (
        <>
          <Tool
            label="Tally"
            pressed={panel === 'tally'}
            onPress={() => onPanel(panel === 'tally' ? undefined : 'tally')}
          />
          <Tool
            label="Finish now"
            off={over}
            onPress={() => change({ race: { ...race, stopped: true } })}
          />
        </>
      )}
      <Tool label="Settings" onPress={() => onPanel('settings')} />
      <Tool label="Full screen" icon="expand" onPress={() => onCommand('fullScreen')} />
      <button
        type="button"
        class="button primary"
        aria-disabled={over}
        onClick={() => onCommand('forward')}
      >
        {scene.forward ?? 'Finished'} <Icon name="right" />
      </button>
    </div>
  );
}
