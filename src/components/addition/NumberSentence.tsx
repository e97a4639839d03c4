import { Fragment, type JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import type { Step } from '@lib/addition';

/** A step's number sentence, each addend in its die's colour: "8 + ? = 10". */
export function NumberSentence({ terms, total }: Pick<Step, 'terms' | 'total'>): JSX.Element {
  const figure = (value: number | undefined, name: string): JSX.Element => (
    <span class={value === undefined ? 'unknown' : name}>{value ?? '?'}</span>
  );
  return (
    <span class="equation">
      {terms.map(({ which, value }, position) => (
        <Fragment key={which}>
          {position > 0 && ' + '}
          {figure(value, DIE_CLASSES[which])}
        </Fragment>
      ))}{' '}
      = {figure(total, 'total')}
    </span>
  );
}
