import type { JSX } from 'preact';
import { nameOfClass, PRACTICE_LINK, type Register } from '@lib/practice';
import { recordsWords } from '@lib/practice-records';
import { PracticeLink } from './PracticeLink';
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
    <PracticeLink
      title={recordsWords.tools.tablet}
      note={register.tabletsBehind ? words.again : words.first(nameOfClass(register))}
      address={PRACTICE_LINK.href('/practise/', { class: register })}
      onClose={onClose}
    >
      <p class="note">{words.byHand(code)}</p>
    </PracticeLink>
  );
}
