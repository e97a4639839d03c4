import { useEffect, useRef, useState } from 'preact/hooks';
import {
  createMatch,
  isInProgress,
  stateOf,
  throwCount,
  USUAL_SETTINGS,
  type DiceSource,
  type Match,
  type Settings,
} from '@lib/game';
import { noteInHistory, recallFromHistory } from '@lib/platform';
import {
  GAME_LINK,
  readGameLink,
  savedMatches,
  savedSettings,
  saveMatch,
  tidyMatches,
  type SavedMatch,
} from '@lib/play';

/** `offered` is an unfinished game found on a fresh visit; `elsewhere`, one that another tab moved. */
export type Standing = 'loading' | 'offered' | 'here' | 'elsewhere';

export interface MatchHolder {
  readonly match: SavedMatch;
  readonly standing: Standing;
  readonly problems: string[];
  /** Changes the match, unless it has moved on since this render. Says whether it did. */
  update(next: Match): boolean;
  startAnew(settings: Settings): void;
  /** Takes up the match on offer, or one that was replaced, which may have replaced another. */
  resume(match: SavedMatch): void;
}

const fresh = (settings: Settings, dice?: DiceSource, replaced?: Match): SavedMatch => ({
  ...createMatch(settings, dice),
  savedAt: 0,
  replaced: replaced?.id,
});

function openingMatch(keeps: boolean): {
  match: SavedMatch;
  standing: Standing;
  problems: string[];
} {
  const { settings, dice, problems } = readGameLink();
  const here = (match: SavedMatch): ReturnType<typeof openingMatch> => ({
    match,
    standing: 'here',
    problems,
  });
  if (!keeps) return here(fresh(settings ?? USUAL_SETTINGS, dice));

  const noted = recallFromHistory('game');
  const reloaded = noted && savedMatches.read(noted);
  if (reloaded) return here(reloaded);
  const unfinished = tidyMatches();
  if (settings) return here(fresh(settings, dice, unfinished));
  if (unfinished) return { match: unfinished, standing: 'offered', problems };
  return here(fresh(savedSettings.read() ?? USUAL_SETTINGS));
}

/** A tab never plays on by itself in a match that it has not taken up, or that was given up. */
function settle(old: Standing, next: Standing, match: SavedMatch): Standing {
  return next === 'elsewhere' && (old === 'offered' || match.left) && isInProgress(match)
    ? 'offered'
    : next;
}

/** Holds the match in play. With `keeps`, it is also saved, resumed, and shared between tabs. */
export function useMatch(keeps: boolean): MatchHolder {
  const [held, setHeld] = useState(() => ({
    match: fresh(USUAL_SETTINGS),
    standing: 'loading' as Standing,
    problems: [] as string[],
  }));
  // Two presses can arrive before one render, so the latest match is also kept here.
  const latest = useRef(held.match);

  const hold = (match: SavedMatch, standing: Standing): void => {
    latest.current = match;
    setHeld((old) => ({ ...old, match, standing: settle(old.standing, standing, match) }));
  };
  const keep = (match: SavedMatch): void => {
    if (keeps) noteInHistory('game', match.id);
    hold(keeps ? saveMatch(match) : match, 'here');
  };
  const catchUp = (): boolean => {
    const stored = keeps ? savedMatches.read(latest.current.id) : undefined;
    const behind = stored !== undefined && stored.savedAt > latest.current.savedAt;
    if (behind) hold(stored, 'elsewhere');
    return behind;
  };

  useEffect(() => {
    const opened = openingMatch(keeps);
    latest.current = opened.match;
    setHeld(opened);
    return keeps ? savedMatches.watch(catchUp) : undefined;
  }, []);

  const swapFor = (next: SavedMatch): void => {
    catchUp();
    const old = latest.current;
    const putBy = keeps && old.id !== next.id && isInProgress(old);
    if (putBy) saveMatch({ ...old, left: true });
    keep({ ...next, left: false, replaced: putBy ? old.id : next.replaced });
    if (!keeps) return;
    GAME_LINK.clear();
    tidyMatches();
  };

  return {
    ...held,
    update(next) {
      if (latest.current !== held.match || catchUp()) return false;
      keep({ ...held.match, ...next, left: false });
      return true;
    },
    startAnew(settings) {
      // Pressing twice must not lose the way back to the game before.
      const untouched = throwCount(stateOf(held.match)) === 0;
      swapFor({ ...fresh(settings), replaced: untouched ? held.match.replaced : undefined });
    },
    resume: swapFor,
  };
}
