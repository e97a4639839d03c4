const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Tames an interactive whiteboard's touches. Returns the way to stop. */
export function steadyTouches(): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  let pointing = false;

  // What was tapped must not keep the focus, or it would take the clicker's keys.
  const letGo = (event: Event): void => {
    if (pointing && !within(event, 'dialog'))
      (document.activeElement as HTMLElement | null)?.blur();
  };

  // A menu that was opened by touch and left unchanged still has the focus.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Tab' && within(event, 'select')) letGo(event);
    pointing = false;
  };

  addEventListener('pointerdown', () => (pointing = true), options);
  addEventListener('keydown', onKeyDown, options);
  // Keyboards click too, and a label, a menu or a field has yet to act.
  addEventListener(
    'click',
    (event) => event.detail === 0 || within(event, 'label, select, input') || letGo(event),
    options,
  );
  addEventListener('change', letGo, options);
  // A long press is a slow tap, not a wish for a menu.
  addEventListener(
    'contextmenu',
    (event) => within(event, 'dialog') || event.preventDefault(),
    options,
  );
  return () => stop.abort();
}
