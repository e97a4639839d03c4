import type { Way } from './activity';
import { PRESENT_LINK } from './link';
import type { ActivityTool } from './tool';
import { stageWords } from './words';

/** A sample on the projector. It grows a rung at a time, and then its theory is revealed. */
export interface Growth {
  readonly size: number;
  /** How much was there before the first step, which Back leaves alone. */
  readonly floor: number;
  readonly revealed: boolean;
}

/** Undefined at either end. */
export function grow<State extends Growth>(
  rungs: readonly number[],
  now: State,
  way: Way,
): State | undefined {
  const { size, floor, revealed } = now;
  if (way === 'forward') {
    const next = rungs.find((rung) => rung > size);
    return next ? { ...now, size: next } : revealed ? undefined : { ...now, revealed: true };
  }
  if (revealed) return { ...now, revealed: false };
  return size > floor
    ? { ...now, size: Math.max(floor, ...rungs.filter((rung) => rung < size)) }
    : undefined;
}

/** Shows or hides the theory, however far the sample has grown. */
export function revealTool<State extends Growth>(
  now: State,
  { label = stageWords.whatToExpect, folded = true } = {},
): ActivityTool<State> {
  const { revealed } = now;
  return {
    label,
    folded,
    byClicker: true,
    pressed: revealed,
    onPress: () => ({ ...now, revealed: !revealed }),
  };
}

/** A sample that is seen in one chart and then in a second, each with a theory to reveal. */
export interface TwoViews<View extends string> extends Growth {
  readonly view: View;
  /** The view of the first step, which Back goes no further than. */
  readonly opening: View;
}

export function growTwoViews<View extends string, State extends TwoViews<View>>(
  [first, second]: readonly [View, View],
  rungs: readonly number[],
  now: State,
  way: Way,
): State | undefined {
  const { view, opening, revealed } = now;
  if (way === 'back' && view === second && opening === first && !revealed)
    return { ...now, view: first, revealed: true };
  const turns = way === 'forward' && view === first;
  return grow(rungs, now, way) ?? (turns ? { ...now, view: second, revealed: false } : undefined);
}

/** Which of these views a link's `present` names, if any. */
export function viewInLink<View extends string>(
  views: readonly View[],
  search: string,
): View | undefined {
  const { present } = PRESENT_LINK.read(search).values;
  return views.find((view) => view === present);
}

/** A link that presents one of these views follows the one on show. Any other is left alone. */
export function followView(views: readonly string[], view: string, search: string): string {
  return viewInLink(views, search) ? PRESENT_LINK.query({ present: view }, search) : search;
}
