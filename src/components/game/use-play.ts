import { useMemo, useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';
import {
  isThrown,
  stateBeforeLastThrow,
  stateOf,
  takeThrow,
  undoThrow,
  type GameState,
  type Move,
  type OpeningThrow,
  type Pace,
} from '@lib/game';
import { isHit, type AnyThrow } from '@lib/rules';
import type { MatchHolder } from './use-match';

/** Milliseconds: dice in the air, the computer's pause, and a throw while hurrying to a hit. */
const TIMES: Record<Pace, { tumble: number; pause: number; hurry: number }> = {
  slow: { tumble: 650, pause: 1900, hurry: 450 },
  steady: { tumble: 420, pause: 900, hurry: 220 },
  quick: { tumble: 260, pause: 250, hurry: 80 },
};

/** The tab in use throws for the computer; another steps in only if that one has gone. */
const OTHER_TAB_PAUSE = 4000;

export type Phase = 'idle' | 'ready' | 'tumbling' | 'asking' | 'computer' | 'hurrying' | 'over';

export interface Play {
  readonly phase: Phase;
  /** The game as far as it has been revealed. */
  readonly shown: GameState;
  /** The game as it really stands, which may be one throw further on. */
  readonly actual: GameState;
  /** The throw that is lying on the table. */
  readonly thrown?: Move | OpeningThrow;
  roll(realDice?: AnyThrow): void;
  /** The player has read the dice correctly. */
  answer(): void;
  setHurrying(on: boolean): void;
  readonly undo?: () => void;
}

/** Paces a match. A throw is made and saved first, and only then tumbled and revealed. */
export function usePlay({ match, standing, update }: MatchHolder, paused: boolean): Play {
  // Both belong to one match, so that a new game starts at rest.
  const [tumblingIn, setTumblingIn] = useState<string>();
  const [hurryingIn, setHurryingIn] = useState<string>();
  const tumbling = tumblingIn === match.id;
  const { seats, readsDice, pace } = match.settings;

  const actual = useMemo(() => stateOf(match), [match]);
  const thrown = actual.log.findLast(isThrown);
  const asking = match.unread && thrown?.type === 'move';
  const hidden = tumbling || asking;
  const shown = useMemo(() => (hidden ? stateBeforeLastThrow(match) : actual), [match, hidden]);
  const personsTurn = seats[actual.seat]!.kind === 'person';

  const phase = ((): Phase => {
    if (standing === 'loading' || standing === 'offered') return 'idle';
    if (tumbling) return 'tumbling';
    if (asking) return 'asking';
    if (actual.ending) return 'over';
    if (hurryingIn === match.id) return 'hurrying';
    // At a table of computers, someone has to press the button.
    return personsTurn || seats.every(({ kind }) => kind === 'computer') ? 'ready' : 'computer';
  })();

  const throwNow = (realDice?: AnyThrow): void => {
    const unread = readsDice && personsTurn && !actual.opening;
    if (update({ ...takeThrow(match, realDice), unread }) && !realDice) setTumblingIn(match.id);
  };

  const hurryOn = (): void => {
    const next = takeThrow(match);
    const entry = stateOf(next).log.at(-1)!;
    const hit = entry.type === 'move' && isHit(entry.reading);
    const unread = hit && readsDice && personsTurn;
    if (!update({ ...next, unread }) || hit) setHurryingIn(undefined);
  };

  const times = TIMES[pace];
  const steps: Partial<Record<Phase, [() => void, number]>> = {
    tumbling: [() => setTumblingIn(undefined), times.tumble],
    computer: [throwNow, standing === 'elsewhere' ? OTHER_TAB_PAUSE : times.pause],
    hurrying: [hurryOn, times.hurry],
  };
  const [step, delay] = steps[phase] ?? [];
  useTimeout(() => step?.(), paused ? undefined : delay, [match, phase]);

  const undone = useMemo(() => undoThrow(match), [match]);
  const undo = (): void => {
    update(undone!);
    setTumblingIn(undefined);
    setHurryingIn(undefined);
  };

  return {
    phase,
    shown,
    actual,
    thrown,
    roll: (realDice) => phase === 'ready' && throwNow(realDice),
    answer: () => update({ ...match, unread: false }),
    setHurrying: (on) => setHurryingIn(on ? match.id : undefined),
    undo: undone && phase !== 'idle' ? undo : undefined,
  };
}
