import { seatsFor, USUAL_SETTINGS, type Settings } from '@lib/game';
import { DOUBLE_STEP_RULES, sameRules, STANDARD_RULES } from '@lib/rules';

const TO_SIX = { ...STANDARD_RULES, goal: 6 };

const PRESETS = {
  Standard: {},
  'Double step': { rules: DOUBLE_STEP_RULES },
  'Quick to 6': { rules: TO_SIX },
  'Young children': { rules: TO_SIX, counter: true, pace: 'slow' },
  Solo: {},
} satisfies Record<string, Partial<Settings>>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** A preset sets the rules and style. The people at the table and their dice stay as they are. */
export function applyPreset(preset: Preset, settings: Settings): Settings {
  const { rules, counter, pace } = { ...USUAL_SETTINGS, ...PRESETS[preset] };
  const person = settings.seats.find(({ kind }) => kind === 'person') ?? seatsFor(1, 0)[0]!;
  const company = settings.seats.length > 1 ? settings.seats : [person, ...seatsFor(0, 1)];
  return { ...settings, rules, counter, pace, seats: preset === 'Solo' ? [person] : company };
}

export function presetOf(settings: Settings): Preset | undefined {
  return PRESET_NAMES.find((preset) => {
    const { rules, counter, seats } = applyPreset(preset, settings);
    return (
      sameRules(rules, settings.rules) &&
      counter === settings.counter &&
      seats.length === settings.seats.length
    );
  });
}
