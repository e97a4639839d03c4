import type { Choosing } from '@components/stage/use-clicker';
import type { LanguageCode } from '@lib/language';
import type { Session } from '@lib/lesson';
import type { Click } from '@lib/stage';

/** The board holds the lesson, and tells the notes window all that it shows. */
export interface Report {
  readonly session: Session;
  /** A teacher's own lesson, as its link holds it. */
  readonly packed?: string;
  readonly language: LanguageCode;
  /** As the class reads it. Everything else that the two windows say is in English. */
  readonly headline?: string;
  readonly blank: boolean;
  readonly choosing?: Choosing;
}

/** The notes window only asks: for a press, a tool that a clicker can reach, or another language. */
export interface Request {
  readonly press?: Click;
  readonly language?: LanguageCode;
  readonly tool?: { readonly label: string; readonly option?: number };
}
