import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Gate } from '@components/records/Gate';
import { Confirm } from '@components/ui/Confirm';
import { Dialog } from '@components/ui/Dialog';
import { device } from '@lib/platform';
import { isWithChildren } from '@lib/practice';

export function EraseButton(): JSX.Element {
  const [asking, setAsking] = useState<'gate' | 'sure'>();
  const [outcome, setOutcome] = useState('');
  const erase = (): void =>
    setOutcome(
      device.vault.eraseEverything() + device.tabVault.eraseEverything() > 0
        ? 'Everything has been erased.'
        : 'There was nothing to erase.',
    );

  return (
    <div class="button-row">
      <button
        type="button"
        class="button"
        onClick={() => setAsking(isWithChildren(device) ? 'gate' : 'sure')}
      >
        Erase my saved data
      </button>
      <p role="status">{outcome}</p>
      {asking === 'gate' && (
        <Dialog title="For the teacher" onClose={() => setAsking(undefined)}>
          <Gate onPass={() => setAsking('sure')} />
        </Dialog>
      )}
      {asking === 'sure' && (
        <Confirm
          title="Erase everything saved here?"
          action="Yes, erase it"
          onConfirm={erase}
          onClose={() => setAsking(undefined)}
        >
          Games, names, records, lessons, practice and class results will go from this device for
          good.
        </Confirm>
      )}
    </div>
  );
}
