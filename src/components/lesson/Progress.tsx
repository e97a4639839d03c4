import type { JSX } from 'preact';
import { lessonWords as words } from '@lib/lesson';
import { numbersFrom } from '@lib/rules';

/** A dash for each step. Before the first and after the last there is no number to give. */
export function Progress({ step, steps }: { step: number; steps: number }): JSX.Element {
  return (
    <p class="progress">
      <span class="dashes">
        {numbersFrom(1, steps).map((each) => (
          <i key={each} class={each < step ? 'done' : each === step ? 'now' : undefined} />
        ))}
      </span>
      <span aria-live="polite">{step > 0 && step <= steps && words.place(step, steps)}</span>
    </p>
  );
}
