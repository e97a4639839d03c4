import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DicePicker } from '@components/dice/DicePicker';
import { Dialog } from '@components/ui/Dialog';
import { joinSentences } from '@lib/language';
import { totalsWith, type AnyThrow } from '@lib/rules';
import { sumWords as words, type Picking } from '@lib/sums';
import './choose-dice.css';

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
        <div class="totals" role="group" aria-label={words.choosing.total}>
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
  const how = words.choosing[total ? 'tapKnown' : 'tapKnownAndTotal'];
  const tall = kit.length * Math.max(...kit.map(({ length }) => length)) > 12;
  return (
    <Dialog
      title={words.choosing.title}
      class={`choose-dice by-clicker${tall ? ' many' : ''}`}
      onClose={onClose}
    >
      <p>
        {joinSentences([
          hidesSecond ? how : undefined,
          words.choosing[replaces ? 'replaces' : 'comesNext'],
        ])}
      </p>
      {hidesSecond ? (
        <KnownAndTotal picking={picking} onPick={onPick} />
      ) : (
        <DicePicker rules={{ dice: kit }} onPick={onPick} />
      )}
    </Dialog>
  );
}
