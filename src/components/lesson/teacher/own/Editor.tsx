import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import {
  editLesson,
  factsIn,
  MOST,
  newStep,
  OWN_LESSONS,
  titleOf,
  type Kind,
  type OwnLesson,
} from '@lib/own-lessons';
import { device } from '@lib/platform';
import { Actions, BackToList } from './Actions';
import { KindDialog, PictureField } from './choosers';
import { lengthOf } from './describe';
import { Line, Lines } from './fields';
import { PlanSheet, SumsAndSheets } from './PlanSheet';
import { StepEditor, type Change } from './StepEditor';
import './editor.css';

const FULL = 'That was not saved: this lesson is as large as one can be.';

export function Editor({ id }: { id: string }): JSX.Element {
  const [editing] = useState(() => editLesson(device, id));
  // A new object draws the editor again, which then reads the lesson as it is stored.
  const [{ news }, setShown] = useState<{ news?: string }>({});
  const [adding, setAdding] = useState(false);
  const lesson = editing.lesson();
  const store = device.vault.open(OWN_LESSONS);
  useEffect(() => store.watch(() => setShown({})), []);
  useEffect(() => void (lesson && (document.title = titleOf(lesson))), [lesson?.title]);

  const change: Change = (make, field) =>
    setShown(editing.change(make, field) ? {} : { news: FULL });
  const go = (way: 'undo' | 'redo'): void => {
    editing.go(way);
    setShown({});
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
      if (document.querySelector('dialog[open]')) return;
      event.preventDefault();
      go(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  if (!lesson)
    return (
      <>
        <BackToList />
        <h1>That lesson is not on this device</h1>
        <p role="alert">
          It may have been deleted. To take a lesson to another device, use “Share” where it was
          made.
        </p>
      </>
    );

  const facts = factsIn(lesson);
  const set = (key: keyof OwnLesson) => (text: string) =>
    change((now) => ({ ...now, [key]: text }), key);
  const setSection = (at: number, text: string): void =>
    change(
      (now) => ({
        ...now,
        sections: now.sections.map((each, place) => (place === at ? { ...each, text } : each)),
      }),
      `section/${at}`,
    );
  const addStep = (kind: Kind): void => {
    const step = newStep(kind, lesson.steps);
    change((now) => ({ ...now, steps: [...now.steps, step] }));
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`[data-step="${step.id}"] input`)?.focus(),
    );
  };

  return (
    <>
      <div class="own-editor screen-only">
        <BackToList />
        <h1 class="visually-hidden">Edit your lesson</h1>
        <Line
          class="own-title"
          label="Lesson title"
          value={lesson.title}
          most={MOST.title}
          onChange={set('title')}
        />
        <div class="button-row">
          <Actions lesson={lesson} />
        </div>
        <details class="fold">
          <summary>Aim, kit and opening picture</summary>
          <div class="fields">
            <Lines label="Aim" value={lesson.aim} most={MOST.prose} onChange={set('aim')} />
            <Lines label="Kit" value={lesson.kit} most={MOST.prose} onChange={set('kit')} />
            <PictureField
              label="Opening picture"
              value={lesson.picture}
              sum={facts[0]}
              onChange={set('picture')}
            />
          </div>
        </details>

        <h2 class="visually-hidden">Steps</h2>
        <ol class="own-steps" tabIndex={-1}>
          {lesson.steps.map((step, index) => (
            <StepEditor
              key={step.id}
              step={step}
              index={index}
              count={lesson.steps.length}
              facts={facts}
              change={change}
              tell={(news) => setShown({ news })}
            />
          ))}
        </ol>
        <p>
          {lesson.steps.length < MOST.steps ? (
            <button type="button" class="button" onClick={() => setAdding(true)}>
              <Icon name="plus" /> Add a step
            </button>
          ) : (
            `A lesson can have ${MOST.steps} steps.`
          )}
        </p>

        <section class="own-list-of-sums">
          <h2>This lesson’s sums</h2>
          <SumsAndSheets lesson={lesson} />
        </section>
        {lesson.sections.map(({ title, text }, at) => (
          <details key={at} class="fold">
            <summary>{title || 'Afterwards'}</summary>
            <Lines
              label={title || 'Afterwards'}
              value={text}
              most={MOST.prose}
              onChange={(next) => setSection(at, next)}
            />
          </details>
        ))}

        <div class="own-bar">
          <button
            type="button"
            class="button"
            aria-disabled={!editing.can('undo')}
            onClick={() => go('undo')}
          >
            Undo
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={!editing.can('redo')}
            onClick={() => go('redo')}
          >
            Redo
          </button>
          <p class="note" role="status">
            {news ??
              `${lengthOf(lesson)}. ${store.unsavedIds().includes(id) ? 'Not saved: share it to keep it.' : 'Saved.'}`}
          </p>
        </div>
        {adding && (
          <KindDialog title="Add a step" onChoose={addStep} onClose={() => setAdding(false)} />
        )}
      </div>
      <div class="own-paper">
        <h1 dir="auto">{titleOf(lesson)}</h1>
        <p class="own-lead">{lengthOf(lesson)}.</p>
        <PlanSheet lesson={lesson} />
      </div>
    </>
  );
}
