import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { Icon } from '@components/ui/Icon';
import { LanguageSwitch } from '@components/ui/LanguageSwitch';
import { uiWords as words } from '@components/ui/words';

/** Practice has no top bar, so its switch is a button of its own. */
export function LanguageButton(): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (import.meta.env.SINGLE_FILE) return null;
  const { label } = words.language;
  return (
    <>
      <button type="button" class="language" aria-label={label} onClick={() => setOpen(true)}>
        <Icon name="globe" />
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <LanguageSwitch />
        </Dialog>
      )}
    </>
  );
}
