import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';
import { stateOf, undoThrow, type GameState, type Move, type Pace } from '@lib/engine';
import {
  claimNumber,
  gainedIn,
  questionOf,
  readsOwnDice,
  throwDice,
  viewOf,
  type TableView,
} from '@lib/game';
import { isHit, type AnyThrow } from '@lib/rules';
import { loadRecords, uncountTotal } from './count-total';
import type { MatchHolder } from './use-match';

/** Milliseconds: dice in the air, the computer's pause, and a throw while hurrying to a hit. */
const TIMES: Record<Pace, { tumble: number; pause: number; hurry: number }> = {
  slow: { tumble: 650, pause: 1900, hurry: 450 },
  steady: { tumble: 420, pause: 900, hurry: 220 },
  quick: { tumble: 260, pause: 250, hurry: 80 },
};

/** The tab in use throws for the computer; another steps in only if that one has gone. */
const OTHER_TAB_PAUSE = 4000;

/** Milliseconds for which a table that lingers keeps a throw on show. */
const LINGER = { hit: 2000, miss: 1300 };

type Phase =
  'idle' | 'ready' | 'tumbling' | 'asking' | 'lingering' | 'computer' | 'hurrying' | 'over';

export interface Play extends TableView {
  readonly phase: Phase;
  roll(realDice?: AnyThrow): void;
  setHurrying(on: boolean): void;
  readonly undo?: () => void;
}

/** A run takes longer to follow, and so does a number that was overlooked or claimed. */
function pausesAfter({ log, rules }: GameState): number {
  const last = log.at(-1);
  if (!rules.run || !last) return 1;
  if (last.type === 'claim' || (last.type === 'move' && last.overlooked)) return 3;
  return last.type === 'move' ? Math.min(4, 1 + last.reading.gained.length / 2) : 1;
}

/**
 * Paces a match. A throw is made and saved first, and only then tumbled and revealed. If the table
 * `lingers`, the turn passes only once there has been time to take that in.
 */
export function usePlay(
  { state: match, standing, update }: MatchHolder,
  paused: boolean,
  lingers: boolean = false,
): Play {
  // Each belongs to one match, so that a new game starts at rest.
  const [lingeringIn, setLingeringIn] = useState<string>();
  const [tumblingIn, setTumblingIn] = useState<string>();
  const [hurryingIn, setHurryingIn] = useState<string>();
  const { seats, pace } = match.settings;

  const reading = seats.some(readsOwnDice);
  useEffect(() => void (reading && loadRecords()), [reading]);

  const actual = stateOf(match);
  const question = questionOf(match);
  const isPerson = (seat: number): boolean => seats[seat]!.kind === 'person';

  const phase = ((): Phase => {
    if (standing === 'loading' || standing === 'offered') return 'idle';
    if (tumblingIn === match.id) return 'tumbling';
    if (question) return isPerson(question.seat) ? 'asking' : 'computer';
    if (lingeringIn === match.id && actual.throws > 0) return 'lingering';
    if (actual.ending) return 'over';
    if (hurryingIn === match.id) return 'hurrying';
    // At a table of computers, someone has to press the button.
    return isPerson(actual.seat) || !seats.some((_, seat) => isPerson(seat)) ? 'ready' : 'computer';
  })();
  const tumbling = phase === 'tumbling';
  const view = useMemo(() => viewOf(match, tumbling), [match, tumbling]);

  const throwNow = (realDice?: AnyThrow): void => {
    if (!update(throwDice(match, realDice))) return;
    if (!realDice) setTumblingIn(match.id);
    if (lingers) setLingeringIn(match.id);
  };
  // A question may be left from before a reload, and its answer deserves the same pause.
  useLayoutEffect(() => {
    if (lingers && phase === 'asking') setLingeringIn(match.id);
  }, [phase]);

  const hurryOn = (): void => {
    const next = throwDice(match, undefined, true);
    const entry = stateOf(next).log.at(-1)!;
    if (!update(next) || (entry.type === 'move' && isHit(entry.reading))) setHurryingIn(undefined);
  };

  const times = TIMES[pace];
  const steps: Partial<Record<Phase, [() => void, number]>> = {
    tumbling: [() => setTumblingIn(undefined), times.tumble],
    lingering: [
      () => setLingeringIn(undefined),
      view.thrown && gainedIn(view.thrown).length > 0 ? LINGER.hit : LINGER.miss,
    ],
    computer: [
      question ? () => update(claimNumber(match)) : throwNow,
      (standing === 'elsewhere' ? OTHER_TAB_PAUSE : times.pause) *
        (question ? 1 : pausesAfter(actual)),
    ],
    hurrying: [hurryOn, times.hurry],
  };
  const [step, delay] = steps[phase] ?? [];
  useTimeout(() => step?.(), paused ? undefined : delay, [match, phase]);

  const undone = useMemo(() => undoThrow(match), [match]);
  const undo = (): void => {
    const mistyped = match.settings.realDice && (match.practised ?? 0) > stateOf(undone!).throws;
    const changed = update(mistyped ? { ...undone!, practised: undefined } : undone!);
    if (changed && mistyped) {
      const move = actual.log[undone!.events.length] as Move;
      uncountTotal(match, move);
    }
    setTumblingIn(undefined);
    setLingeringIn(undefined);
    setHurryingIn(undefined);
  };

  return {
    ...view,
    phase,
    question: phase === 'asking' || phase === 'computer' ? question : undefined,
    roll: (realDice) => phase === 'ready' && throwNow(realDice),
    setHurrying: (on) => setHurryingIn(on ? match.id : undefined),
    undo: undone && phase !== 'idle' ? undo : undefined,
  };
}
