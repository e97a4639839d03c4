import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FACES, type Face, type Throw } from '@lib/rules';
import { Die, DIE_NAMES, type Which } from './Die';

interface Props {
  /** With a throw to show, one tap changes one die. Without, two taps make a new throw. */
  value?: Throw;
  onPick(dice: Throw): void;
  disabled?: boolean;
  /** Asks for the first die only. The second is given as a 1. */
  oneDie?: boolean;
}

export function DicePicker({ value, onPick, disabled, oneDie }: Props): JSX.Element {
  const [tapped, setTapped] = useState<readonly (Face | undefined)[]>([]);
  const shown = value ?? tapped;

  const tap = (which: Which, face: Face): void => {
    if (disabled) return;
    const [first, second] =
      which === 0 ? [face, oneDie ? (1 as const) : shown[1]] : [shown[0], face];
    setTapped(first && second ? [] : [first, second]);
    if (first && second) onPick([first, second]);
  };

  return (
    <div class="dice-picker">
      {([0, 1] as const).slice(0, oneDie ? 1 : 2).map((which) => (
        <div key={which} role="group" aria-label={DIE_NAMES[which]}>
          {FACES.map((face) => (
            <button
              key={face}
              type="button"
              aria-label={`${DIE_NAMES[which]}: ${face}`}
              aria-pressed={shown[which] === face}
              aria-disabled={disabled}
              onClick={() => tap(which, face)}
            >
              <Die face={face} which={which} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
