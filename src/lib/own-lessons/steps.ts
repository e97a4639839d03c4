import type { Kind } from './fields';
import { KINDS, screenOf } from './kinds';
import type { OwnLesson, OwnScreen, OwnStep } from './own-lesson';

export function newStep(kind: Kind, others: readonly OwnStep[] = []): OwnStep {
  let number = others.length + 1;
  while (others.some(({ id }) => id === String(number))) number++;
  const words = { notes: '', ask: '', answer: '' };
  return { id: String(number), title: kind.name, minutes: 5, ...words, screens: [screenOf(kind)] };
}

export function emptyLesson(): OwnLesson {
  return {
    id: 'new',
    title: 'My lesson',
    picture: 'throw:?.?',
    aim: '',
    kit: '',
    steps: [newStep(KINDS[0]!)],
    sections: [{ title: 'Watch for', text: '' }],
  };
}

/** With the item at `from` one place earlier or later, unless it is at that end. */
export function moved<T>(items: readonly T[], from: number, by: -1 | 1): T[] {
  const all = [...items];
  if (from in all && from + by in all) all.splice(from + by, 0, ...all.splice(from, 1));
  return all;
}

export function withStep(
  lesson: OwnLesson,
  id: string,
  change: (step: OwnStep) => Partial<OwnStep>,
): OwnLesson {
  return {
    ...lesson,
    steps: lesson.steps.map((step) => (step.id === id ? { ...step, ...change(step) } : step)),
  };
}

/** Screens that share a name are one, so a change to either's settings is a change to both. */
export function withScreen(lesson: OwnLesson, id: string, at: number, next: OwnScreen): OwnLesson {
  const follow = (screen: OwnScreen): OwnScreen =>
    next.shares && screen.shares === next.shares && screen.activity === next.activity
      ? { ...screen, settings: next.settings }
      : screen;
  const steps = lesson.steps.map((step) => ({
    ...step,
    screens: step.screens.map((screen, place) =>
      step.id === id && place === at ? next : follow(screen),
    ),
  }));
  return { ...lesson, steps };
}
