import type { Point, Thing } from './judge';

const CONTROLS = 'a[href], button, input, label, select, summary, textarea, [role=gridcell]';

export function controlOf(element: Element): Element | null {
  return element.closest(CONTROLS);
}

/** When a row goes, the next may take over its very buttons. Only their number tells. */
function rowsAround(control: Element): number {
  const row = control.closest('li, tr, [role=group]');
  const isAlike = (other: Element): boolean =>
    other.tagName === row!.tagName && other.getAttribute('role') === row!.getAttribute('role');
  return row ? [...row.parentElement!.children].filter(isAlike).length : 0;
}

/** Being disabled is no part of it: Roll is still Roll while the dice are in the air. */
function meaningOf(control: Element): string {
  const field = (control as Partial<HTMLLabelElement>).control ?? control;
  return JSON.stringify([
    control.getAttribute('aria-label') ?? control.textContent,
    control.getAttribute('aria-pressed'),
    field.matches(':checked'),
    control.closest('details')?.open,
    rowsAround(control),
  ]);
}

export function thingOf(element: Element): Thing {
  const control = controlOf(element);
  return { element: control ?? element, meaning: control ? meaningOf(control) : '' };
}

export function thingAt(page: Document, { x, y }: Point): Thing {
  return thingOf(page.elementFromPoint(x, y) ?? page.documentElement);
}
