import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isComplete, NO_ENTRY, toggleFace, type DiceEntry } from '@lib/engine';
import { distinctFaces, kitOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { nameDie } from '@lib/text';
import { Die, hasNumerals, type Which } from './Die';

interface Props {
  /** Says which dice to offer. */
  rules: Pick<RuleSet, 'dice'>;
  /** With a throw to show, one tap changes one die. Without, a tap for each die makes a new throw. */
  value?: AnyThrow;
  /** The dice tapped so far, for an owner that wants to keep or clear them. */
  entry?: DiceEntry;
  onEntry?(entry: DiceEntry): void;
  onPick(dice: AnyThrow): void;
  disabled?: boolean;
}

/** Faces in a row, so that rows come out even and no button is too small for a finger. */
const perRow = (faces: number): number => (faces > 8 ? Math.ceil(faces / 2) : Math.max(faces, 6));

export function DicePicker({ rules, value, onPick, disabled, ...props }: Props): JSX.Element {
  const [ownEntry, setOwnEntry] = useState(NO_ENTRY);
  const { entry = ownEntry, onEntry = setOwnEntry } = props;
  const kit = kitOf(rules).map(distinctFaces);
  const shown = value ?? entry;

  const tap = (which: Which, face: number): void => {
    if (disabled) return;
    if (value) return onPick(value.map((old, die) => (die === which ? face : old)));
    const next = toggleFace(entry, which, face, kit.length);
    onEntry(isComplete(next) ? NO_ENTRY : next);
    if (isComplete(next)) onPick(next);
  };

  return (
    // A throw's last die looks as it did before, but a second tap on it would begin the next.
    <div class="dice-picker" data-once>
      {kit.map((faces, which) => (
        <div
          key={which}
          role="group"
          aria-label={nameDie(which)}
          data-across={perRow(faces.length)}
        >
          {faces.map((face) => (
            <button
              key={face}
              type="button"
              aria-label={`${nameDie(which)}: ${face}`}
              aria-pressed={shown[which] === face}
              aria-disabled={disabled}
              onClick={() => tap(which, face)}
            >
              <Die face={face} which={which} numeral={hasNumerals(faces)} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
