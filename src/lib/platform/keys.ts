const CONTROLS = 'a[href], button, input, select, textarea, summary, [role=grid], dialog';
const PRESSED = 'button, summary, input[type=checkbox]';

let clicked: Element | null | undefined;

function onClick({ target, detail }: MouseEvent): void {
  // A click that a key made has no count.
  if (detail === 0 || !(target instanceof Element) || target.closest('dialog')) return;
  clicked = (target.closest('label')?.control ?? target).closest(PRESSED);
}

function onKeyDown({ key }: KeyboardEvent): void {
  if (key === 'Tab') clicked = undefined;
}

/** From now on, a control that has the focus only because it was clicked does not keep the keys. */
export function watchClicks(): void {
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}

/** Whether a key press belongs to the browser or to the focused control, not to a shortcut. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  return hasModifier(event) || (!!control && control !== clicked);
}

export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
