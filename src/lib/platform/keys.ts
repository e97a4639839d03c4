const CONTROLS = 'a[href], button, input, select, textarea, summary, [role=grid], dialog';

/** Whether a key press belongs to the browser or to the focused control, not to a shortcut. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  return (
    hasModifier(event) || (event.target instanceof Element && !!event.target.closest(CONTROLS))
  );
}

export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
