import type { ComponentChildren, JSX } from 'preact';
import { QrCode } from '@components/qr/QrCode';
import { Dialog } from '@components/ui/Dialog';
import { uiWords } from '@components/ui/words';
import { hasWebAddress, wholeAddress } from '@lib/platform';
import { CopyField, LinkField } from './CopyField';
import { OnlyHere } from './OnlyHere';
import { Pictures } from './Pictures';
import { embedCode, LONGEST_IN_A_CODE, type Sharing } from './sharing';
import { words } from './words';

export interface ShareProps extends Sharing {
  /** What the link is for, where that is more than sharing. */
  title?: string;
  /** Whatever is marked `data-picture` in here can be saved. */
  picturesIn?: Element | null;
  /** Other ways to share, such as a file. */
  children?: ComponentChildren;
  onClose(): void;
}

export function ShareDialog(props: ShareProps): JSX.Element {
  const { address, note, embeds = true, picturesIn, children, onClose } = props;
  const link = wholeAddress(address);
  const onWeb = hasWebAddress();
  const scans = onWeb && link.length <= LONGEST_IN_A_CODE;
  return (
    <Dialog title={props.title ?? uiWords.share} class="share-dialog" onClose={onClose}>
      <div class="share-ways">
        <div>
          <LinkField address={address} primary />
          {note && <p class="note">{note}</p>}
          {scans && <OnlyHere link={link} />}
          {!scans && <p class="note">{onWeb ? words.tooLong : words.fromFile}</p>}
        </div>
        {scans && <QrCode text={link} label={words.code} correction="L" />}
      </div>
      {children}
      {picturesIn && <Pictures within={picturesIn} />}
      {embeds && onWeb && (
        <details class="fold">
          <summary>{words.embed.title}</summary>
          <p class="note">{words.embed.how}</p>
          <CopyField
            label={words.embed.field}
            text={embedCode(link, document.title)}
            action={words.embed.copy}
          />
        </details>
      )}
    </Dialog>
  );
}
