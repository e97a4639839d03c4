import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ALSO_KEPT } from '@components/records/backup';
import { Dialog } from '@components/ui/Dialog';
import { joinSentences } from '@lib/language';
import { isHomeScreenApp } from '@lib/platform';
import {
  checkStores,
  MOST_HAND_OVER_BYTES,
  readHandOver,
  recordsWords,
  type HandOver,
  type Refusal,
} from '@lib/practice-records';
import { pageWords } from './words';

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
  const words = pageWords.add;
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
    <Dialog title={recordsWords.summary.add} onClose={onClose}>
      <div class="fields">
        <p>{isHomeScreenApp() ? words.howInApp : words.how}</p>
        <label>
          <span class="field-label">{words.open}</span>
          <input type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
        <label>
          <span class="field-label">{words.paste}</span>
          <textarea
            dir="ltr"
            rows={2}
            spellcheck={false}
            onInput={({ currentTarget: { value } }) =>
              value.trim() ? take(readHandOver(value)) : setRefusal(undefined)
            }
          />
        </label>
        <p class="field-error" role="alert">
          {refusal && joinSentences([words.notAdded, pageWords.refusals[refusal]])}
        </p>
      </div>
    </Dialog>
  );
}
