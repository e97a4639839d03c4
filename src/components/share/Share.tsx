import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onDemand } from '@components/ui/on-demand';
import { uiWords } from '@components/ui/words';
import type { ShareProps } from './ShareDialog';
import type { Sharing } from './sharing';

export type { Sharing };

/** For a control that is not the usual button, such as a tool on the stage. */
export const ShareDialog = onDemand<ShareProps>(
  () => uiWords.share,
  async () => (await import('./ShareDialog')).ShareDialog,
);

/** The button that gives a link, its QR code, the code to embed it, and its island's pictures. */
export function Share(sharing: Sharing): JSX.Element {
  const [pressed, setPressed] = useState<Element>();
  return (
    <>
      <button
        type="button"
        class="button screen-only"
        onClick={(event) => setPressed(event.currentTarget)}
      >
        {uiWords.share}
      </button>
      {pressed && (
        <ShareDialog
          {...sharing}
          picturesIn={pressed.closest('dialog, .island, main')}
          onClose={() => setPressed(undefined)}
        />
      )}
    </>
  );
}
