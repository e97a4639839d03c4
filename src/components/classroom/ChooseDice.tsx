import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DicePicker } from '@components/dice/DicePicker';
import { Dialog } from '@components/ui/Dialog';
import type { Picking } from '@lib/classroom';
import { totalsWith, type AnyThrow } from '@lib/rules';

interface Props {
  picking: Picking;
  onPick(dice: AnyThrow): void;
  onClose(): void;
}

/** A missing number is set by its total, so that nobody sees the hidden die tapped. */
function KnownAndTotal({ picking: { kit, total }, onPick }: Omit<Props, 'onClose'>): JSX.Element {
  const [known, setKnown] = useState<number>();
  const faces = kit[0]!;
  const offered = total ? faces.filter((face) => faces.includes(total - face)) : faces;
  return (
    <>
      <DicePicker
        rules={{ dice: [offered] }}
        entry={[known ?? null]}
        onPick={([face]) => (total ? onPick([face!, total - face!]) : setKnown(face))}
      />
      {!total && (
        <div class="totals" role="group" aria-label="The total">
          {/* Every total keeps its place, so that where it stands is no clue to the hidden die. */}
          {totalsWith(kit).map((whole) => (
            <button
              key={whole}
              type="button"
              class="button"
              disabled={known === undefined || !faces.includes(whole - known)}
              onClick={() => onPick([known!, whole - known!])}
            >
              {whole}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function ChooseDice({ picking, onPick, onClose }: Props): JSX.Element {
  const { kit, hidesSecond, total, replaces } = picking;
  const tall = kit.length * Math.max(...kit.map(({ length }) => length)) > 12;
  return (
    <Dialog
      title="Choose dice"
      class={`choose-dice by-clicker${tall ? ' many' : ''}`}
      onClose={onClose}
    >
      <p>
        {hidesSecond && `Tap the die that the class will see${total ? '' : ', then the total'}. `}
        {replaces
          ? 'These take the place of the dice on the table.'
          : 'These will be the next throw.'}
      </p>
      {hidesSecond ? (
        <KnownAndTotal picking={picking} onPick={onPick} />
      ) : (
        <DicePicker rules={{ dice: kit }} onPick={onPick} />
      )}
    </Dialog>
  );
}
