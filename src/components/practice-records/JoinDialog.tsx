import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { withPlainFigures } from '@lib/language';
import { PRACTICE_LINK, type Register } from '@lib/practice';
import { recordsWords } from '@lib/practice-records';
import { pageWords } from './words';

interface Props {
  onJoin(register: Register): void;
  onClose(): void;
}

/** For a tablet with no camera, or a Home Screen icon, which a camera does not open. */
export function JoinDialog({ onJoin, onClose }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [mistyped, setMistyped] = useState(false);
  const words = pageWords.join;

  const join = (): void => {
    const register = PRACTICE_LINK.settings.class.read(
      withPlainFigures(typed).trim().replace(/\W+/g, '-'),
    );
    if (register) onJoin(register);
    else setMistyped(true);
  };
  const footer = (
    <button type="button" class="button primary" onClick={join}>
      {words.action}
    </button>
  );

  return (
    <Dialog title={recordsWords.tools.atHome.join} footer={footer} onEnter={join} onClose={onClose}>
      <label>
        <span class="field-label">{words.field}</span>
        <input
          type="text"
          dir="ltr"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          data-focus
          value={typed}
          aria-invalid={mistyped}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="field-error" role="alert">
        {mistyped && words.mistyped}
      </p>
    </Dialog>
  );
}
