import type { JSX } from 'preact';

/** Past this many characters, a headline is set smaller to keep to its space. */
const LONG = 34;

export function Headline({ text }: { text: string }): JSX.Element {
  return <h2 class={text.length > LONG ? 'long' : undefined}>{text}</h2>;
}
