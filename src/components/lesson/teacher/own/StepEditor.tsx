import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fact } from '@lib/addition';
import {
  kindOf,
  MOST,
  moved,
  screenOf,
  titleOfStep,
  withScreen,
  withStep,
  type OwnLesson,
  type OwnStep,
} from '@lib/own-lessons';
import { numbersFrom } from '@lib/rules';
import { KindDialog } from './choosers';
import { Line, Lines, Menu, Order } from './fields';
import { ScreenEditor } from './ScreenEditor';
import './step-editor.css';

/** A run of typing in one `field` is undone as one. */
export type Change = (make: (lesson: OwnLesson) => OwnLesson, field?: string) => void;

interface Props {
  step: OwnStep;
  index: number;
  count: number;
  facts: readonly Fact[];
  change: Change;
  /** Says what has gone, and that it can come back. */
  tell(news: string): void;
}

const MINUTES = numbersFrom(1, 30).map((each) => [String(each), `${each} min`] as const);

export function StepEditor({ step, index, count, facts, change, tell }: Props): JSX.Element {
  const { id, screens } = step;
  const [adding, setAdding] = useState(false);
  // Words that were written for other sums, until she has looked at them.
  const [stale, setStale] = useState<'sums' | 'settings'>();
  const edit = (make: (step: OwnStep) => Partial<OwnStep>, field?: string): void =>
    change((lesson) => withStep(lesson, id, make), field && `${id}/${field}`);
  const prose = (key: 'notes' | 'ask' | 'answer', label: string, most: number): JSX.Element => (
    <Lines
      label={label}
      value={step[key]}
      most={most}
      onChange={(text) => edit(() => ({ [key]: text }), key)}
    />
  );
  const hasNumbers = /\d/.test(step.notes + step.ask + step.answer);

  return (
    <li class="own-step" data-step={id}>
      <div role="group" aria-label={`Step ${index + 1}`}>
        <div class="own-head">
          <b aria-hidden="true">{index + 1}</b>
          <Line
            bare
            class="own-step-title"
            label="Step title"
            value={step.title}
            most={MOST.title}
            onChange={(title) => edit(() => ({ title }), 'title')}
          />
          <Menu
            bare
            label="Minutes"
            value={String(step.minutes)}
            other={`${step.minutes} min`}
            options={MINUTES}
            onChange={(minutes) => edit(() => ({ minutes: Number(minutes) }))}
          />
          <Order
            noun="step"
            index={index}
            count={count}
            onMove={(by) =>
              change((lesson) => ({ ...lesson, steps: moved(lesson.steps, index, by) }))
            }
            onRemove={() => {
              change((lesson) => ({
                ...lesson,
                steps: lesson.steps.filter((each) => each.id !== id),
              }));
              tell(`Removed “${titleOfStep(step, index)}”.`);
            }}
          />
        </div>
        <ol class="own-screens" tabIndex={-1}>
          {screens.map((screen, at) => (
            <ScreenEditor
              key={at}
              id={`screen-${id}-${at}`}
              screen={screen}
              facts={facts}
              order={
                screens.length > 1 ? (
                  <Order
                    noun="screen"
                    index={at}
                    count={screens.length}
                    onMove={(by) => edit((now) => ({ screens: moved(now.screens, at, by) }))}
                    onRemove={() => {
                      edit((now) => ({ screens: now.screens.filter((_, place) => place !== at) }));
                      tell('Removed a screen.');
                    }}
                  />
                ) : undefined
              }
              onChange={(next, field) => {
                if (field === 'sums') setStale('sums');
                else if (!field && !kindOf(screen)?.addends) setStale('settings');
                change(
                  (lesson) => withScreen(lesson, id, at, next),
                  field && `${id}/${at}/${field}`,
                );
              }}
            />
          ))}
        </ol>
        <div class="own-foot">
          <details onToggle={() => setStale(undefined)}>
            <summary>
              Notes and questions{' '}
              {stale && hasNumbers && <em>Check that they fit the new {stale}</em>}
            </summary>
            <div class="fields" onInput={() => setStale(undefined)}>
              {prose('notes', 'Notes', MOST.prose)}
              {prose('ask', 'Question to ask', MOST.question)}
              {prose('answer', 'Its answer', MOST.question)}
              <p class="note">
                These are for your notes window and your printout, and never go on the board.
              </p>
            </div>
          </details>
          {screens.length < MOST.screens && (
            <button type="button" class="text-button" onClick={() => setAdding(true)}>
              Add a screen
            </button>
          )}
        </div>
      </div>
      {adding && (
        <KindDialog
          title="Add a screen"
          onChoose={(kind) => edit((now) => ({ screens: [...now.screens, screenOf(kind)] }))}
          onClose={() => setAdding(false)}
        />
      )}
    </li>
  );
}
