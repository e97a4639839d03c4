import type { JSX } from 'preact';

/** Thrown over a die 100 units wide, with its corners showing underneath. */
export function Cloth(): JSX.Element {
  return (
    <path
      class="cloth"
      d="M14 5Q50-3 86 5Q99 8 100 30L102 82q-9 12-17 2q-9 13-18 1q-8 13-17 1q-9 12-17-1q-9 12-18-1q-8 10-17-2L0 30Q1 8 14 5z"
    />
  );
}
