import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  createLesson,
  LESSON_LINK,
  lessonToLink,
  readLessonLink,
  savedLessons,
  sceneOf,
  spokenWords,
  tidyLessons,
  USUAL_LESSON,
  type Lesson,
  type SavedLesson,
} from '@lib/classroom';
import { newId } from '@lib/game';
import { DICE_LINK, noteInHistory, recallFromHistory, speak } from '@lib/platform';
import { nextSavedAt } from '@lib/saves';

export interface LessonHolder {
  readonly lesson: SavedLesson;
  readonly ready: boolean;
  readonly problems: string[];
  /** The very latest lesson, for presses that arrive faster than renders. */
  latest(): Lesson;
  update(lesson: Lesson): void;
  /** Goes on with a lesson whose race is new, and puts the old one by. */
  startRace(lesson: Lesson): void;
  /** Swaps to the lesson that this one replaced, if there is one. */
  readonly resumeEarlier?: () => void;
  /** That lesson has a race to finish, and the teacher has not turned it down. */
  readonly offersEarlier: boolean;
  /** Stops fresh visits from offering that one. */
  leaveEarlier(): void;
}

const wordsOf = (lesson: Lesson): string => spokenWords(sceneOf(lesson));

function leave(id: string | undefined): void {
  const stored = id && savedLessons.read(id);
  if (stored) savedLessons.write({ ...stored, left: true }, id);
}

/** Holds the lesson on show, saves every step of it, and resumes it after a reload. */
export function useLesson(): LessonHolder {
  const [lesson, setLesson] = useState<SavedLesson>(() => ({
    ...createLesson(USUAL_LESSON),
    savedAt: 0,
  }));
  const [problems, setProblems] = useState<string[]>();
  const latest = useRef(lesson);
  const hold = (next: SavedLesson): void => setLesson((latest.current = next));

  useEffect(() => {
    const noted = recallFromHistory('lesson');
    const link = readLessonLink();
    hold(
      (noted && savedLessons.read(noted)) || {
        ...createLesson(link.setup, link.dice),
        savedAt: 0,
        replaced: tidyLessons()?.id,
      },
    );
    setProblems(link.problems);
    // Two tabs on one lesson stay in step, so that neither can save over the other's progress.
    return savedLessons.watch(() => {
      const stored = savedLessons.read(latest.current.id);
      if (stored && stored.savedAt > latest.current.savedAt) hold(stored);
    });
  }, []);

  const update = (next: Lesson & Partial<SavedLesson>): void => {
    if (next.readsAloud && wordsOf(next) !== wordsOf(latest.current)) speak(wordsOf(next));
    hold({ ...latest.current, ...next, savedAt: nextSavedAt(latest.current), left: false });
    savedLessons.write(latest.current, next.id);
    noteInHistory('lesson', next.id);
    LESSON_LINK.update(lessonToLink(next));
  };

  const swapFor = (next: SavedLesson): void => {
    const old = latest.current;
    const begun = old.race.throws > 0;
    if (begun) leave(old.id);
    if (next.race.dice !== old.race.dice) DICE_LINK.clear();
    const replaced = begun ? old.id : old.replaced === next.id ? undefined : old.replaced;
    update({ ...next, replaced });
  };

  const earlier = useMemo(
    () => lesson.replaced && savedLessons.read(lesson.replaced),
    [lesson.replaced],
  );
  return {
    lesson,
    ready: problems !== undefined,
    problems: problems ?? [],
    latest: () => latest.current,
    update,
    startRace: (next) => swapFor({ ...lesson, ...next, id: newId() }),
    resumeEarlier: earlier ? () => swapFor(savedLessons.read(earlier.id) ?? earlier) : undefined,
    offersEarlier: !!earlier && !earlier.left,
    leaveEarlier: () => leave(lesson.replaced),
  };
}
