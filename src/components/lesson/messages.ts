import type { Choosing } from '@components/stage/use-clicker';
import type { Session } from '@lib/lesson';
import type { Click } from '@lib/stage';

/** The board holds the lesson, and tells the notes window all that it shows. */
export interface Report {
  readonly session: Session;
  readonly blank: boolean;
  readonly choosing?: Choosing;
}

/** The notes window only asks: for a press, or for one of the tools that a clicker can reach. */
export interface Request {
  readonly press?: Click;
  readonly tool?: { readonly label: string; readonly option?: number };
}
