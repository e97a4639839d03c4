import { useLayoutEffect, useState } from 'preact/hooks';
import { hasModifier } from '@lib/platform';
import { typeKey, type Asking } from '@lib/practice';

/** Lets a number be typed. Returns its first digit while it waits for a second. */
export function useTyping(asking: Asking | undefined, give: (value: number) => void): string {
  const [half, setHalf] = useState<{ asking?: Asking; typed: string }>();
  const typed = half && half.asking === asking ? half.typed : '';

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const outcome =
        asking && !hasModifier(event) && !event.repeat && typeKey(typed, event.key, asking.answer);
      if (!outcome || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      // Or an Enter after the number would press whichever button was tapped last.
      (document.activeElement as HTMLElement | null)?.blur();
      setHalf({ asking, typed: outcome.typed });
      if (outcome.given !== undefined) give(outcome.given);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return typed;
}
