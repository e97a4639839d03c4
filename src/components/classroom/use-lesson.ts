import { useEffect, useRef, useState } from 'preact/hooks';
import {
  lessonToLink,
  noteInHistory,
  readLessonLink,
  recallFromHistory,
  savedLessons,
  speak,
  tidyLessons,
  updateAddress,
  type SavedLesson,
} from '@lib/browser';
import { createLesson, sceneOf, USUAL_LESSON, type Lesson } from '@lib/classroom';

export interface LessonHolder {
  readonly lesson: Lesson;
  readonly ready: boolean;
  readonly problems: string[];
  /** An unfinished race that this visit found. */
  readonly earlier?: SavedLesson;
  /** The very latest lesson, for presses that arrive faster than renders. */
  latest(): Lesson;
  update(lesson: Lesson): void;
  /** Stops offering the earlier race. */
  leaveEarlier(): void;
}

function wordsOf(lesson: Lesson): string {
  const { headline, line = '' } = sceneOf(lesson);
  return `${headline}. ${line}`;
}

/** Holds the lesson on show, saves every step of it, and resumes it after a reload. */
export function useLesson(): LessonHolder {
  const [held, setHeld] = useState<Pick<LessonHolder, 'lesson' | 'ready' | 'problems' | 'earlier'>>(
    () => ({
      lesson: createLesson(USUAL_LESSON),
      ready: false,
      problems: [],
    }),
  );
  const latest = useRef(held.lesson);

  useEffect(() => {
    const noted = recallFromHistory('lesson');
    const reloaded = noted ? savedLessons.read(noted) : undefined;
    const { setup, dice, problems } = readLessonLink();
    latest.current = reloaded ?? createLesson(setup, dice);
    setHeld({
      lesson: latest.current,
      ready: true,
      problems,
      earlier: reloaded ? undefined : tidyLessons(),
    });
  }, []);

  return {
    ...held,
    latest: () => latest.current,
    update(lesson) {
      if (lesson.readsAloud && wordsOf(lesson) !== wordsOf(latest.current)) speak(wordsOf(lesson));
      latest.current = lesson;
      setHeld((old) => ({ ...old, lesson }));
      savedLessons.write({ ...lesson, savedAt: Date.now(), left: false }, lesson.id);
      noteInHistory('lesson', lesson.id);
      updateAddress(lessonToLink(lesson));
    },
    leaveEarlier() {
      const stored = held.earlier && savedLessons.read(held.earlier.id);
      if (stored) savedLessons.write({ ...stored, left: true }, stored.id);
    },
  };
}
