import { hasWebAddress } from './surroundings';

/** Milliseconds between the calls by which two windows find each other again after a reload. */
const CALLING = 700;
const CALLS_MISSED = 5;

export interface Partner<Said> {
  say(message: Said): void;
  /** Opens the other window, or brings it forward. False if the browser blocks that. */
  open(address: string, features?: string): boolean;
  stop(): void;
}

interface Ends<Said, Heard> {
  /** The names of this window's part and the other's. */
  readonly roles: readonly [own: string, other: string];
  /** What to say at each call. */
  call(): Said;
  hear(message: Heard): void;
  lost?(): void;
}

/**
 * Talks to the window that opened this one, or that this one opened. Messages need no storage, and
 * so work from a file and from inside another site's frame.
 */
export function partnerWindow<Said, Heard>({
  roles: [own, other],
  call,
  hear,
  lost,
}: Ends<Said, Heard>): Partner<Said> {
  let partner: Window | null = opener;
  let missed = 0;
  // A file has no origin to name.
  const say = (message: Said): void =>
    partner?.postMessage({ from: own, message }, hasWebAddress() ? origin : '*');

  const onMessage = (event: MessageEvent): void => {
    const source = event.source as Window | null;
    const related = !!source && (source === opener || source.opener === self);
    if (!related || event.data?.from !== other || (hasWebAddress() && event.origin !== origin))
      return;
    partner = source;
    missed = 0;
    hear(event.data.message);
  };
  const ring = (): void => {
    if (!partner || partner.closed || ++missed > CALLS_MISSED) lost?.();
    say(call());
  };
  addEventListener('message', onMessage);
  const calling = setInterval(ring, CALLING);
  say(call());

  return {
    say,
    open(address, features) {
      if (!partner || partner.closed || missed > CALLS_MISSED || partner === opener)
        // eslint-disable-next-line baseline/use-baseline -- dated by a later refinement
        partner = open(address, `round-the-clock-${other}`, features);
      partner?.focus();
      return partner !== null;
    },
    stop() {
      removeEventListener('message', onMessage);
      clearInterval(calling);
    },
  };
}
