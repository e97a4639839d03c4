import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lessonWords } from '@lib/lesson';
import {
  openLessonFile,
  titleOf,
  unpackLesson,
  type OwnLesson,
  type Refusal,
} from '@lib/own-lessons';
import { Actions, BackToList } from './Actions';
import { checked } from './checked';
import { lengthOf } from './describe';
import { PlanSheet } from './PlanSheet';

interface Props {
  /** What a link holds, or a file. */
  from: string | File;
  onKeep(lesson: OwnLesson): void;
}

/** Somebody's lesson, to read and to play. Nothing is saved unless a copy is kept. */
export function Arrived({ from, onKeep }: Props): JSX.Element {
  const [lesson, setLesson] = useState<OwnLesson | Refusal>();
  useEffect(() => {
    void (typeof from === 'string' ? unpackLesson(from) : openLessonFile(from))
      .then(checked)
      .then(setLesson);
  }, [from]);

  if (lesson === undefined) return <p>{lessonWords.opening}</p>;
  if (typeof lesson === 'string')
    return (
      <>
        <BackToList />
        <h1>This lesson cannot be opened</h1>
        <p role="alert">{lesson}</p>
      </>
    );
  return (
    <>
      <BackToList />
      <h1 dir="auto">{titleOf(lesson)}</h1>
      <p class="own-lead">A shared lesson: {lengthOf(lesson)}. Its words are its author’s.</p>
      <div class="button-row screen-only">
        <Actions lesson={lesson} />
        <button type="button" class="button" onClick={() => onKeep(lesson)}>
          Keep a copy
        </button>
      </div>
      <PlanSheet lesson={lesson} />
    </>
  );
}
