import type { JSX } from 'preact';
import { formatNumber } from '@lib/text';

const MOST_SENTENCES = 20;

export function Sentences({
  list,
  ...props
}: {
  list: readonly string[];
  class: string;
}): JSX.Element {
  const more = list.length - MOST_SENTENCES;
  return (
    <ul class={props.class} hidden={list.length === 0}>
      {list.slice(0, MOST_SENTENCES).map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
      {more > 0 && <li>There are {formatNumber(more)} more like these.</li>}
    </ul>
  );
}
