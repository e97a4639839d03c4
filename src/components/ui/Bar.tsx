import type { JSX } from 'preact';

/** A bar beside a figure. It is SVG because the security policy forbids inline widths. */
export function Bar({ share, strong }: { share: number; strong?: boolean }): JSX.Element {
  return (
    <svg class={strong ? 'bar strong' : 'bar'} aria-hidden="true">
      <rect width={`${(share * 100).toFixed(1)}%`} height="100%" rx="3" />
    </svg>
  );
}
