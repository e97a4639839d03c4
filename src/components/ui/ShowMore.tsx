import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface ShortList {
  /** How many items to show. */
  readonly limit: number;
  readonly lengthened: boolean;
  lengthen(): void;
  shorten(): void;
}

/** A list that starts short. Each press shows `growth` times as many items, or else all of them. */
export function useShortList(atFirst: number, growth: number = Infinity): ShortList {
  const [limit, setLimit] = useState(atFirst);
  return {
    limit,
    lengthened: limit > atFirst,
    lengthen: () => setLimit(limit * growth),
    shorten: () => setLimit(atFirst),
  };
}

interface Props {
  list: ShortList;
  /** How many items are not shown. */
  left: number;
  children: ComponentChildren;
  /** With these words, the button stays once all is shown, and makes the list short again. */
  fewer?: string;
  look?: 'button' | 'text-button';
}

export function ShowMore(props: Props): JSX.Element | null {
  const { list, left, children, fewer, look = 'text-button' } = props;
  const more = left > 0;
  if (!more && !(fewer && list.lengthened)) return null;
  return (
    <button type="button" class={look} onClick={more ? list.lengthen : list.shorten}>
      {more ? children : fewer}
    </button>
  );
}
