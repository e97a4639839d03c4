import type { JSX } from 'preact';
import { Dialog } from '@components/ui/Dialog';
import { nameOfClass, PRACTICE_LINK, type Register } from '@lib/practice';
import { recordsWords } from '@lib/practice-records';
import { ShareLink } from './ShareLink';
import { pageWords } from './words';

interface Props {
  register: Register;
  onClose(): void;
}

/** The code that makes a tablet one of this class's. */
export function TabletsDialog({ register, onClose }: Props): JSX.Element {
  const words = pageWords.tablets;
  const code = <strong dir="ltr">{PRACTICE_LINK.settings.class.write(register)}</strong>;
  return (
    <Dialog title={recordsWords.tools.tablet} class="sharing" onClose={onClose}>
      <p>{register.tabletsBehind ? words.again : words.first(nameOfClass(register))}</p>
      <ShareLink
        address={PRACTICE_LINK.href('/practise/', { class: register })}
        label={words.code}
      />
      <p class="note">{words.byHand(code)}</p>
    </Dialog>
  );
}
