import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { noteInHistory, recallFromHistory } from '@lib/platform';
import { click, type ButtonTool, type Click, type Clicker, type Situation } from '@lib/stage';

interface Use {
  clicker: Clicker;
  press(pressed: Click): void;
  /** Shows the screen, with no choices over it. */
  carryOn(): void;
}

/** Connects a clicker to a stage. A blank screen stays so through a reload, which one can cause. */
export function useClicker(
  canGo: Situation['canGo'],
  choices: readonly ButtonTool[],
  onStep: (forward: boolean) => void,
): Use {
  const [clicker, show] = useState<Clicker>({ blank: false });
  const latest = useRef(clicker);
  const set = (next: Clicker): void => {
    if (next.blank !== latest.current.blank) noteInHistory('blank', String(next.blank));
    show((latest.current = next));
  };
  useLayoutEffect(() => set({ blank: recallFromHistory('blank') === 'true' }), []);

  const press = (pressed: Click): void => {
    const outcome = click(latest.current, pressed, Date.now(), { canGo, choices: choices.length });
    set(outcome.clicker);
    if (outcome.step) onStep(outcome.step === 'forward');
    if (outcome.chosen !== undefined) choices[outcome.chosen]?.onPress();
  };
  return { clicker, press, carryOn: () => set({ blank: false }) };
}
