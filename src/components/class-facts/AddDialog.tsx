import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { readText } from '@lib/platform';
import {
  MOST_HAND_OVER_BYTES,
  readHandOver,
  REFUSALS,
  type HandOver,
  type Refusal,
} from '@lib/practice';

async function readChosen(file: File): Promise<HandOver | Refusal> {
  if (file.size > MOST_HAND_OVER_BYTES) return 'tooLarge';
  const text = await readText(file);
  return text === undefined ? 'unreadable' : readHandOver(text);
}

interface Props {
  onRead(handOver: HandOver): void;
  onClose(): void;
}

/** Takes a file or a pasted link. Nothing is added until it has been looked at. */
export function AddDialog({ onRead, onClose }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal>();
  const take = (read: HandOver | Refusal): void =>
    typeof read === 'string' ? setRefusal(read) : onRead(read);

  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) take(await readChosen(file));
    // So that the same file can be chosen again.
    input.value = '';
  };

  return (
    <Dialog title="Add results" onClose={onClose}>
      <div class="fields">
        <p>
          From another tablet, or from a backup. If it shows a QR code, just point this device’s
          camera at it.
        </p>
        <label>
          <span class="field-label">Open a file</span>
          <input type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
        <label>
          <span class="field-label">Or paste a link</span>
          <textarea
            rows={2}
            spellcheck={false}
            onInput={({ currentTarget: { value } }) =>
              value.trim() ? take(readHandOver(value)) : setRefusal(undefined)
            }
          />
        </label>
        <p class="field-error" role="alert">
          {refusal && `That was not added. ${REFUSALS[refusal]}`}
        </p>
      </div>
    </Dialog>
  );
}
