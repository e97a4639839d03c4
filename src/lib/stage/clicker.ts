/** The three buttons that every clicker has. */
export type Click = 'forward' | 'back' | 'blank';

/** Presses of one button less than this many milliseconds apart are a run. */
const RUN = 700;
/** Among the choices, a press this soon after another is a slip. */
const SLIP = 225;

export interface Clicker {
  readonly blank: boolean;
  /** While the choices are open, the one pointed at. 0 is "Carry on". */
  readonly pointing?: number;
  /** `spent` is set while the run of presses that opened the choices is still going. */
  readonly last?: { readonly click: Click; readonly at: number; readonly spent?: boolean };
}

export interface Situation {
  readonly canGo: Readonly<Record<'forward' | 'back', boolean>>;
  /** How many there are besides "Carry on". */
  readonly choices: number;
  /** The blank button shows them at once, as it does in a lesson. */
  readonly choicesOnBlank?: boolean;
}

export interface Outcome {
  readonly clicker: Clicker;
  readonly step?: 'forward' | 'back';
  /** The choice to act on, from 0. */
  readonly chosen?: number;
}

/**
 * What a press does. The choices open on back from a blank screen, or on a fresh press past either
 * end. There, back points and forward chooses, so no run of one button can ever choose anything.
 */
export function click(
  { blank, pointing, last: before }: Clicker,
  pressed: Click,
  at: number,
  { canGo, choices, choicesOnBlank }: Situation,
): Outcome {
  const since = at - (before?.at ?? -Infinity);
  const inRun = before?.click === pressed && since < RUN;
  const last = { click: pressed, at };
  const plain = { blank: false, last };
  const opened = { blank: false, pointing: 0, last: { ...last, spent: true } };

  if (pointing !== undefined) {
    if (inRun && before.spent) return { clicker: opened };
    if (since < SLIP) return { clicker: { blank, last, pointing } };
    if (pressed === 'back')
      return { clicker: { blank, last, pointing: (pointing + 1) % (choices + 1) } };
    return {
      clicker: plain,
      chosen: pressed === 'forward' && pointing > 0 ? pointing - 1 : undefined,
    };
  }
  // The first press brings the screen back and takes no step, so that it reveals nothing.
  if (blank) return { clicker: pressed === 'back' && choices > 0 ? opened : plain };
  if (pressed === 'blank')
    return { clicker: { blank: true, last, pointing: choicesOnBlank ? 0 : undefined } };
  if (canGo[pressed]) return { clicker: plain, step: pressed };
  return { clicker: choices > 0 && !inRun ? opened : plain };
}
