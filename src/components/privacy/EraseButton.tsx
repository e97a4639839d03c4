import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '@components/ui/Confirm';
import { device, tabVault } from '@lib/platform';

export function EraseButton(): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState('');
  const erase = (): void =>
    setOutcome(
      device.vault.eraseEverything() + tabVault.eraseEverything() > 0
        ? 'Everything has been erased.'
        : 'There was nothing to erase.',
    );

  return (
    <div class="button-row">
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Erase my saved data
      </button>
      <p role="status">{outcome}</p>
      {asking && (
        <Confirm
          title="Erase everything saved here?"
          action="Yes, erase it"
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          Games, names, records, lessons, practice and class results will go from this device for
          good.
        </Confirm>
      )}
    </div>
  );
}
