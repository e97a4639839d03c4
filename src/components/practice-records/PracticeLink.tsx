import type { ComponentChildren, JSX } from 'preact';
import { ShareDialog } from '@components/share/Share';
import { recordsWords as words } from '@lib/practice-records';

interface Props {
  title: string;
  address: string;
  note: string;
  children?: ComponentChildren;
  onClose(): void;
}

/** A link to practice, for another device or for this one. */
export function PracticeLink({ children, ...sharing }: Props): JSX.Element {
  return (
    <ShareDialog {...sharing} embeds={false}>
      <p>
        <a class="button" href={sharing.address}>
          {words.link.openHere}
        </a>
      </p>
      {children}
    </ShareDialog>
  );
}
