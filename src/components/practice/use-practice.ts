import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLinked } from '@components/ui/use-linked';
import { useTimeout } from '@components/ui/use-timeout';
import { joinSentences } from '@lib/language';
import { device, linkedSettings, speak, type LinkSource } from '@lib/platform';
import {
  beginVisit,
  changeTablet,
  closeSitting,
  giveAnswer,
  holdTurn,
  isHome,
  openSitting,
  PRACTICE_LINK,
  practiceWords as words,
  problemsOf,
  readTablet,
  registerFor,
  saySum,
  setWithChildren,
  takeUpUnsaved,
  watchPractice,
  whoseTurn,
  type Asking,
  type Register,
  type Sitting,
  type Visit,
} from '@lib/practice';

/** Long enough to see the sum whole and the hand move. A second tap in this time goes nowhere. */
const ADMIRING_TIME = 900;

const LINKED = linkedSettings(PRACTICE_LINK, {});

export interface Practising {
  /** What was wrong with the link. */
  readonly problems: string[];
  /** Absent until the page has started. */
  readonly visit?: Visit;
  readonly register?: Register;
  /** Absent while a pupil has yet to pick their number. */
  readonly sitting?: Sitting;
  /** The sum that has just been got right, while it is still on show. */
  readonly solved?: Asking;
  readonly speaks: boolean;
  give(value: number): void;
  again(): void;
  /** With no pupil, goes back to the register. */
  pick(pupil?: string): void;
  setSpeaks(speaks: boolean): void;
}

function sittingFor(visit: Visit): Sitting | undefined {
  const learner = whoseTurn(device, visit);
  return learner && openSitting(device, learner, visit.focus);
}

export function usePractice(source: LinkSource): Practising {
  const link = useLinked(LINKED, source);
  const [visit, setVisit] = useState<Visit>();
  const [version, setVersion] = useState(0);
  const refresh = (): void => setVersion((count) => count + 1);
  const [solved, setSolved] = useState<Asking>();
  useLayoutEffect(() => {
    if (!link.opened) return;
    takeUpUnsaved(device);
    setVisit(beginVisit(device, link.state));
  }, [link.opened]);
  const register = visit && registerFor(device, visit);
  const inClass = register !== undefined && !isHome(register);
  const handToChildren = (): void =>
    void (inClass && !document.hidden && setWithChildren(device, true));
  useEffect(() => watchPractice(device, refresh), []);
  useEffect(() => {
    // A tablet that wakes the next morning must not carry on with yesterday's pupil.
    const wake = (): void => {
      handToChildren();
      refresh();
    };
    handToChildren();
    document.addEventListener('visibilitychange', wake);
    return () => document.removeEventListener('visibilitychange', wake);
  }, [inClass]);
  useTimeout(() => setSolved(undefined), solved && ADMIRING_TIME, [solved]);

  const sitting = useMemo(() => visit && sittingFor(visit), [visit, version]);
  const speaks = visit !== undefined && readTablet(device).speaks;

  const askedAt = useRef(0);
  useLayoutEffect(() => {
    askedAt.current = performance.now();
  }, [solved, sitting?.hours, sitting?.learner.pupil]);

  /** Speech has to start within the tap, so it runs a moment ahead of the dice. */
  const moveOn = (justGiven?: number): void => {
    refresh();
    const next = readTablet(device).speaks ? sittingFor(visit!) : undefined;
    if (!next) return;
    const said = next.asking ? saySum(next.asking, next.focus.family) : words.finished;
    speak(joinSentences([justGiven?.toString(), said]));
  };

  return {
    problems: [...link.problems, ...(visit ? problemsOf(visit) : [])],
    visit,
    register,
    sitting,
    solved,
    speaks,
    give(value) {
      if (!sitting?.asking || solved) return;
      const right = giveAnswer(
        device,
        sitting,
        value,
        (performance.now() - askedAt.current) / 1000,
      );
      // Each answer is another chance to save any that storage has refused.
      takeUpUnsaved(device);
      if (right) setSolved(sitting.asking);
      moveOn(right ? value : undefined);
    },
    again() {
      closeSitting(device, sitting!);
      moveOn();
    },
    pick(pupil) {
      if (sitting && !sitting.asking) closeSitting(device, sitting);
      holdTurn(device, pupil ? { classId: register!.id, pupil } : undefined);
      handToChildren();
      setSolved(undefined);
      moveOn();
    },
    setSpeaks(on) {
      changeTablet(device, () => ({ speaks: on }));
      moveOn();
    },
  };
}
