import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasModifier, isSpokenFor, watchClicks } from '@lib/platform';
import type { Click } from '@lib/stage';

export type Command = Click | 'fullScreen' | 'keys';

const ALWAYS: Record<string, Command> = { PageDown: 'forward', PageUp: 'back' };
const ARROWS: Record<string, Command> = {
  ArrowRight: 'forward',
  ArrowDown: 'forward',
  ArrowLeft: 'back',
  ArrowUp: 'back',
};
const LETTERS: Record<string, Command> = { b: 'blank', '.': 'blank', f: 'fullScreen', '?': 'keys' };

/** A clicker presses a key by its place, which on an Arabic keyboard has another letter. */
const PLACES: Record<string, string> = { KeyB: 'b', Period: '.', KeyF: 'f' };

function letterOf({ key, code }: KeyboardEvent): string {
  if (key === '؟') return '?';
  return /^[ -~]$/.test(key) ? key.toLowerCase() : (PLACES[code] ?? key);
}

// Buttons have no use for arrows or letters, so a clicker still works after one has been pressed.
const USES_ANY_KEY = 'input, select, textarea';

function commandFor(event: KeyboardEvent, letterKeys: boolean): Command | undefined {
  const { key } = event;
  const within = (selector: string): boolean => !!document.activeElement?.closest(selector);
  // Nothing plays on behind a dialog, though some are for a clicker to work.
  if (hasModifier(event) || document.querySelector('dialog[open]:not(.by-clicker)'))
    return undefined;
  if (ALWAYS[key]) return ALWAYS[key];
  if (key === ' ' || key === 'Enter') return isSpokenFor(event) ? undefined : 'forward';
  if (within(USES_ANY_KEY)) return undefined;
  if (ARROWS[key]) return within('[role=grid]') ? undefined : ARROWS[key];
  return letterKeys ? LETTERS[letterOf(event)] : undefined;
}

/** Turns a keyboard's or a clicker's presses into commands, one for each press. */
export function useKeys(obey: (command: Command) => void, letterKeys: boolean): void {
  const current = useRef({ obey, letterKeys });
  current.current = { obey, letterKeys };

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const command = commandFor(event, current.current.letterKeys);
      if (command) event.preventDefault();
      if (command && !event.repeat) current.current.obey(command);
    };
    watchClicks();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
