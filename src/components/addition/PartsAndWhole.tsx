import type { JSX } from 'preact';
import type { Term } from '@lib/addition';
import { PartWhole } from './PartWhole';

interface Props {
  /** The first part, the second and the whole. One that is undefined is a question mark. */
  known: readonly (number | undefined)[];
}

/** The part-whole picture of any three numbers, apart from a sum's working. */
export function PartsAndWhole({ known: [first, second, total] }: Props): JSX.Element {
  const terms: Term[] = [
    { which: 0, value: first },
    { which: 1, value: second },
  ];
  const figure = { picture: 'parts', parts: terms } as const;
  const step = { headline: '', answered: false, missing: false, terms, total, figure };
  return <PartWhole figure={figure} step={step} compact />;
}
