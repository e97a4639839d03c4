import type { Choosing } from '@components/stage/use-clicker';
import type { LanguageCode } from '@lib/language';
import { lessonWords, type Lesson, type Session } from '@lib/lesson';
import type { Click } from '@lib/stage';
import { sumWords } from '@lib/sums';

/** What the board's choices are called. The order is the same in every language, which pairs them. */
export function labelsOf(lesson: Lesson, session: Session): string[] {
  return [
    ...lesson
      .tools(session)
      .flatMap((tool) => [tool.label, ...('options' in tool ? tool.options : [])]),
    sumWords.mark,
    ...lesson.plan.steps.map((_, at) => lessonWords.tools.resume(at + 1)),
  ];
}

/** The board holds the lesson, and tells the notes window all that it shows. */
export interface Report {
  readonly session: Session;
  /** A teacher's own lesson, as its link holds it. */
  readonly packed?: string;
  readonly language: LanguageCode;
  /** These two, and the labels in `choosing` and in a `Request`, are in the board's language. */
  readonly headline?: string;
  readonly labels: readonly string[];
  readonly blank: boolean;
  readonly choosing?: Choosing;
}

/** The notes window only asks: for a press, a tool that a clicker can reach, or another language. */
export interface Request {
  readonly press?: Click;
  readonly language?: LanguageCode;
  readonly tool?: { readonly label: string; readonly option?: number };
}
