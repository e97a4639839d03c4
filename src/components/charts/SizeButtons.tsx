import type { JSX } from 'preact';
import { formatNumber } from '@lib/language';
import './chart.css';

interface Props {
  /** "Run" gives buttons named "Run 10", "Run 100"… */
  verb: string;
  /** Follows the number in each name, to tell these from others on the page. */
  noun?: string;
  sizes: readonly number[];
  full: boolean;
  onAdd(size: number): void;
}

/** Buttons that add to a sample. */
export function SizeButtons({ verb, noun = '', sizes, full, onAdd }: Props): JSX.Element {
  return (
    <div class="size-buttons screen-only">
      <strong aria-hidden="true">{verb}</strong>
      {sizes.map((size) => (
        <button
          key={size}
          type="button"
          class="button"
          aria-label={`${verb} ${formatNumber(size)} ${noun}`.trim()}
          aria-disabled={full}
          onClick={() => onAdd(size)}
        >
          {formatNumber(size)}
        </button>
      ))}
    </div>
  );
}
