import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CopyLink } from '@components/ui/CopyLink';
import { Icon } from '@components/ui/Icon';
import { ownAddress } from '@lib/platform';
import { backupText } from './backup';
import type { OwnTabProps } from './OwnTab';
import './records.css';

export function Framed({ name, anchor }: OwnTabProps): JSX.Element {
  const address = ownAddress(anchor);
  // A frame may not be allowed to save a file, so what it holds is offered as text.
  const kept = useMemo(backupText, []);
  return (
    <section class="doorway" aria-label={name}>
      <a class="button primary" href={address} target="_blank" rel="noopener">
        Open in its own tab <Icon name="right" />
      </a>
      <p>{name} keeps records, and inside another site’s page a browser may throw those away.</p>
      <CopyLink address={address} />
      {kept && (
        <label>
          <span class="field-label">Records kept in this frame</span>
          <span class="note">
            To bring them along, copy all of this, and paste it under “Add results” on the page
            “Which sums are shaky?”
          </span>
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
