import type { JSX } from 'preact';
import type { PlanStep } from '@lib/lesson';
import { Prose } from '@components/prose/Prose';
import './step-notes.css';

/** What the teacher does and asks in one step: the same on the plan's page and in her window. */
export function StepNotes({ step, target }: { step: PlanStep; target?: string }): JSX.Element {
  const { notes, ask, answer } = step;
  return (
    <div class="step-notes">
      <Prose text={notes} target={target} />
      {(ask || answer) && (
        <div class="asking">
          {ask && <Prose text={`**Ask:** ${ask}`} />}
          {answer && <Prose text={`**Answer:** ${answer}`} />}
        </div>
      )}
    </div>
  );
}
