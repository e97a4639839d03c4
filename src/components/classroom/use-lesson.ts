import { useEffect, useState } from 'preact/hooks';
import { useSaves } from '@components/ui/use-saves';
import {
  createLesson,
  LESSON_LINK,
  LESSONS,
  lessonToLink,
  readLessonLink,
  sceneOf,
  spokenWords,
  USUAL_LESSON,
  type Lesson,
} from '@lib/classroom';
import { DICE_LINK } from '@lib/game-link';
import { speak } from '@lib/platform';
import type { Saved } from '@lib/saves';

export interface LessonHolder {
  readonly lesson: Saved<Lesson>;
  readonly others: readonly Saved<Lesson>[];
  readonly problems: string[];
  /** The very latest lesson, for presses that arrive faster than renders. */
  latest(): Lesson;
  /** Goes on with this lesson. If its id is another, the present one is put by. */
  update(lesson: Lesson, silently?: boolean): void;
  forget(id: string): void;
}

const wordsOf = (lesson: Lesson): string => spokenWords(sceneOf(lesson));

/** Connects the lesson on show to its saves, the address bar and the voice. */
export function useLesson(): LessonHolder {
  const [{ current, others }, saves] = useSaves(LESSONS, () => createLesson(USUAL_LESSON));
  const [problems, setProblems] = useState<string[]>([]);
  const latest = (): Lesson => saves.held().current;

  useEffect(() => {
    const link = readLessonLink();
    setProblems(link.problems);
    return saves.open(createLesson(link.setup, link.dice));
  }, []);

  const update = (next: Lesson, silently?: boolean): void => {
    const old = latest();
    if (next.id !== old.id) saves.swap(next);
    else if (!saves.save(next)) return;
    if (next.race.dice !== old.race.dice || next.adding.dice !== old.adding.dice) DICE_LINK.clear();
    LESSON_LINK.update(lessonToLink(latest()));
    if (next.readsAloud && !silently && wordsOf(latest()) !== wordsOf(old))
      speak(wordsOf(latest()));
  };
  return { lesson: current, others, problems, latest, update, forget: saves.forget };
}
