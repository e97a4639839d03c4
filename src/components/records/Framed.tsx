import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LinkField } from '@components/share/CopyField';
import { Icon } from '@components/ui/Icon';
import { ownAddress } from '@lib/platform';
import { practiceWords } from '@lib/practice';
import { backupText } from './backup';
import './records.css';

export type RecordKeeper = keyof typeof practiceWords.ownTab.tools;

export function Framed({ tool, anchor }: { tool: RecordKeeper; anchor?: string }): JSX.Element {
  const words = practiceWords.ownTab;
  const { name, why } = words.tools[tool];
  const address = ownAddress(anchor);
  // A frame may not be allowed to save a file, so what it holds is offered as text.
  const kept = useMemo(backupText, []);
  return (
    <section class="doorway" aria-label={name}>
      <a class="button primary" href={address} target="_blank" rel="noopener">
        {words.open} <Icon name="right" />
      </a>
      <p>{why}</p>
      <LinkField address={address} />
      {kept && (
        <label>
          <span class="field-label">{words.kept}</span>
          <span class="note">{words.bringAlong}</span>
          <textarea
            readOnly
            rows={2}
            value={kept}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
    </section>
  );
}
