import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from './Icon';
import { uiWords as words } from './words';

/** A short message that stays until it is dismissed. */
export function Notice({ children }: { children: ComponentChildren }): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="notice screen-only">
      <p role="alert">{children}</p>
      <button type="button" aria-label={words.dismiss} onClick={() => setDismissed(true)}>
        <Icon name="cross" />
      </button>
    </div>
  );
}

/** What was wrong with the link that opened the page, if anything. */
export function LinkNotice({ problems }: { problems: readonly string[] }): JSX.Element | null {
  return problems.length > 0 ? <Notice>{problems.join(' ')}</Notice> : null;
}
