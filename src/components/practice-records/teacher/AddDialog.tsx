import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ALSO_KEPT } from '@components/records/backup';
import { Dialog } from '@components/ui/Dialog';
import { isHomeScreenApp } from '@lib/platform';
import {
  checkStores,
  MOST_HAND_OVER_BYTES,
  readHandOver,
  REFUSALS,
  type HandOver,
  type Refusal,
} from '@lib/practice-records';

async function readChosen(file: File): Promise<HandOver | Refusal> {
  if (file.size > MOST_HAND_OVER_BYTES) return 'tooLarge';
  return file.text().then(readHandOver, () => 'unreadable');
}

interface Props {
  onRead(handOver: HandOver): void;
  onClose(): void;
}

/** Takes a file or a pasted link. Nothing is added until it has been looked at. */
export function AddDialog({ onRead, onClose }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal>();
  const take = (read: HandOver | Refusal): void => {
    const refused = typeof read === 'string' ? read : checkStores(read, ALSO_KEPT);
    if (refused) setRefusal(refused);
    else onRead(read as HandOver);
  };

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
          {isHomeScreenApp()
            ? 'From another tablet, or from a backup. Copy a link and paste it here: tapping it, or reading its QR code, opens the browser instead of this app.'
            : 'From another tablet, or from a backup. If it shows a QR code, just point this device’s camera at it.'}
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
