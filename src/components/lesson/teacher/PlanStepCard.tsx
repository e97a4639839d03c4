import type { JSX } from 'preact';
import type { PlanStep } from '@lib/lesson';
import { href } from '@lib/platform';
import { StepNotes } from './StepNotes';
import './plan-step.css';

/** One step of a plan, to read or to print. Its `number` is as the player counts it. */
export function PlanStepCard({ step, number }: { step: PlanStep; number: number }): JSX.Element {
  return (
    <section class="plan-step">
      <p class="number" data-search-ignore>
        <span>Step</span> <strong>{number}</strong>
      </p>
      <h3 id={step.id}>{step.title}</h3>
      <p class="minutes note" data-search-ignore>
        {step.minutes} min
      </p>
      <div class="what">
        <StepNotes step={step} />
        {step.pages && (
          <p class="pages">
            {step.pages.map(({ label, path }) => (
              <a key={path} href={href(path)}>
                {label}
              </a>
            ))}
          </p>
        )}
      </div>
    </section>
  );
}
