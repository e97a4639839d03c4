import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { PRACTICE_LINK, type Register } from '@lib/practice';

interface Props {
  onJoin(register: Register): void;
  onClose(): void;
}

/** For a tablet with no camera, or a Home Screen icon, which a camera does not open. */
export function JoinDialog({ onJoin, onClose }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [mistyped, setMistyped] = useState(false);
  const { read, accepts } = PRACTICE_LINK.settings.class;

  const join = (): void => {
    const register = read(typed.trim().replace(/\W+/g, '-'));
    if (register) onJoin(register);
    else setMistyped(true);
  };
  const footer = (
    <button type="button" class="button primary" onClick={join}>
      Join
    </button>
  );

  return (
    <Dialog title="Join a class" footer={footer} onEnter={join} onClose={onClose}>
      <label>
        <span class="field-label">The code from “Set up a tablet” on the teacher’s device</span>
        <input
          type="text"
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
        {mistyped && `That is not a class’s code. It must be ${accepts()}.`}
      </p>
    </Dialog>
  );
}
