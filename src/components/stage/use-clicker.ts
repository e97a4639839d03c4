import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';
import { noteInHistory, recallFromHistory } from '@lib/platform';
import { click, type Click, type Clicker, type Situation, type Tool, type Way } from '@lib/stage';

/** Milliseconds for which a blank screen shows its choices, if nobody points to one. */
const LINGER = 5000;

/** The choices that are open: the tools, or one menu's options. */
export interface Choosing {
  readonly title?: string;
  readonly labels: readonly string[];
  /** 0 is "Carry on". */
  readonly pointing: number;
}

interface Use {
  readonly blank: boolean;
  readonly hasChoices: boolean;
  readonly choosing?: Choosing;
  press(pressed: Click): void;
  /** Takes one of the open choices, from 0. */
  choose(index: number): void;
  /** Shows the screen, with no choices over it. */
  carryOn(): void;
}

/** Connects a clicker to a stage. A blank screen stays so through a reload, which one can cause. */
export function useClicker(
  situation: Omit<Situation, 'choices'>,
  tools: readonly Tool[],
  onStep: (way: Way) => void,
): Use {
  const [clicker, show] = useState<Clicker>({ blank: false });
  const [menuLabel, setMenuLabel] = useState<string>();
  const latest = useRef(clicker);
  const set = (next: Clicker): void => {
    if (next.blank !== latest.current.blank) noteInHistory('blank', String(next.blank));
    if (next.pointing === undefined) setMenuLabel(undefined);
    show((latest.current = next));
  };
  useLayoutEffect(() => set({ blank: recallFromHistory('blank') === 'true' }), []);

  const offered = tools.filter((tool) => tool.byClicker && !('off' in tool && tool.off));
  const menu = offered.find((tool) => 'options' in tool && tool.label === menuLabel);
  const labels = menu && 'options' in menu ? menu.options : offered.map(({ label }) => label);
  const { blank, pointing } = clicker;
  const idle = blank && pointing === 0;
  useTimeout(() => set({ blank: true }), idle ? LINGER : undefined, [clicker]);

  const choose = (index: number): void => {
    const tool = menu ?? offered[index]!;
    const opens = !menu && 'options' in tool;
    set({ blank: false, last: latest.current.last, pointing: opens ? 0 : undefined });
    if (opens) setMenuLabel(tool.label);
    else if ('options' in tool) tool.onChoose(index);
    else tool.onPress();
  };
  const press = (pressed: Click): void => {
    const outcome = click(latest.current, pressed, Date.now(), {
      ...situation,
      choices: labels.length,
    });
    set(outcome.clicker);
    if (outcome.step) onStep(outcome.step);
    if (outcome.chosen !== undefined) choose(outcome.chosen);
  };
  return {
    blank,
    hasChoices: offered.length > 0,
    choosing: pointing === undefined ? undefined : { title: menu?.label, labels, pointing },
    press,
    choose,
    carryOn: () => set({ blank: false }),
  };
}
