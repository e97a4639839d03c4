import { seatsFor, type Seat, type Settings } from '@lib/engine';
import {
  CENTENNIAL_RULES,
  DOUBLE_STEP_RULES,
  sameRules,
  STANDARD_RULES,
  type RuleSet,
} from '@lib/rules';

const TO_SIX = { ...STANDARD_RULES, goal: 6 };

/** Solo changes only who plays. */
const PRESETS = {
  standard: { rules: STANDARD_RULES },
  doubleStep: { rules: DOUBLE_STEP_RULES },
  quick: { rules: TO_SIX },
  young: { rules: TO_SIX, counter: true },
  centennial: { rules: CENTENNIAL_RULES },
} satisfies Record<string, { rules: RuleSet; counter?: boolean }>;

type Preset = keyof typeof PRESETS | 'solo';
export const PRESET_NAMES = [...Object.keys(PRESETS), 'solo'] as Preset[];

function alone(settings: Settings): Settings {
  const { seats } = settings;
  const person = seats.find(({ kind }) => kind === 'person') ?? seatsFor(1, 0)[0]!;
  return { ...settings, seats: [person], company: seats.length > 1 ? seats : settings.company };
}

/** The table as it was before Solo, with any change made since to the one who stayed. */
function rejoined({ seats, company = seatsFor(1, 1) }: Settings): readonly Seat[] {
  if (seats.length > 1) return seats;
  const stayed = company.findIndex(({ kind }) => kind === 'person');
  return company.map((seat, index) => (index === stayed ? seats[0]! : seat));
}

/** A preset chooses the game. The people, their dice, the kind of turn and the rounds stay. */
export function applyPreset(preset: Preset, settings: Settings): Settings {
  if (preset === 'solo') return alone(settings);
  const { rules, counter } = { counter: false, ...PRESETS[preset] };
  const { turn, rounds } = settings.rules;
  const wasSlowed = settings.counter && settings.pace === 'slow';
  return {
    ...settings,
    rules: { ...rules, turn, rounds },
    counter,
    pace: counter ? 'slow' : wasSlowed ? 'steady' : settings.pace,
    seats: rejoined(settings),
    company: undefined,
  };
}

export function presetOf(settings: Settings): Preset | undefined {
  if (settings.seats.length === 1) return 'solo';
  return PRESET_NAMES.slice(0, -1).find((preset) => {
    const { rules, counter } = applyPreset(preset, settings);
    return sameRules(rules, settings.rules) && counter === settings.counter;
  });
}
