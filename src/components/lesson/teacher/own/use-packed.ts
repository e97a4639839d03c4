import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadPhrasebooks, packLesson, type OwnLesson, type Phrasebooks } from '@lib/own-lessons';

/** A lesson as a link holds it. It works at once, and gets shorter when the phrasebooks arrive. */
export function usePacked(lesson: OwnLesson): string {
  const [books, setBooks] = useState<Phrasebooks>();
  useEffect(() => void loadPhrasebooks().then(setBooks, () => undefined), []);
  return useMemo(() => packLesson(lesson, books), [lesson, books]);
}
