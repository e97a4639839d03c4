import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { eraseEverything } from '@lib/browser';

export function EraseButton(): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState('');
  const close = (): void => setAsking(false);
  const erase = (): void => {
    setOutcome(
      eraseEverything() > 0 ? 'Everything has been erased.' : 'There was nothing to erase.',
    );
    close();
  };
  const footer = (
    <>
      <button type="button" class="button" onClick={close}>
        Keep it
      </button>
      <button type="button" class="button primary" onClick={erase}>
        Yes, erase it
      </button>
    </>
  );

  return (
    <div class="button-row">
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Erase my saved data
      </button>
      <p role="status">{outcome}</p>
      {asking && (
        <Dialog title="Erase everything saved here?" footer={footer} onClose={close}>
          <p>Games, names, records, lessons and class results will go from this device for good.</p>
        </Dialog>
      )}
    </div>
  );
}
