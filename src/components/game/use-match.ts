import { useRef, useState } from 'preact/hooks';
import { useSavedActivity, type SavedRun } from '@components/stage/use-activity';
import { createMatch, USUAL_SETTINGS, type Settings } from '@lib/engine';
import {
  GAMES,
  matchLink,
  readGameLink,
  SETTINGS_FORMAT,
  withoutGame,
  type PlayedMatch,
} from '@lib/game';
import { ADDRESS, device, memoryDevice } from '@lib/platform';
import { isVariantOf, type RuleSet } from '@lib/rules';

export interface MatchHolder extends SavedRun<PlayedMatch> {
  /** Changes the match, unless it has moved on since this render. Says whether it did. */
  update(next: PlayedMatch): boolean;
  startAnew(settings: Settings): void;
}

/**
 * Holds the match in play. With `keeps`, it is also saved, resumed, and shared between tabs.
 * With `rules`, it opens on that game, or an unfinished variant of it.
 */
export function useMatch(keeps: boolean, rules?: RuleSet): MatchHolder {
  const usual = rules ? { ...USUAL_SETTINGS, rules } : USUAL_SETTINGS;
  const [on] = useState(() => (keeps ? device : memoryDevice()));
  const asksForGame = (search: string): boolean => !!readGameLink(search, usual).settings;

  // The address stays as it was given, until it no longer speaks of the game on the table.
  const first = useRef<string>();
  const write = ({ id }: PlayedMatch, search: string): string =>
    keeps && id !== first.current ? withoutGame(search) : search;

  const run = useSavedActivity({ link: { ...matchLink(usual), write } }, ADDRESS, {
    kind: GAMES,
    on,
    starts(linked, search) {
      const saved = on.vault.open(SETTINGS_FORMAT).read();
      if (!saved || asksForGame(search)) return linked;
      return createMatch({ ...saved, rules: rules ?? saved.rules });
    },
    offers: ({ settings }, search) =>
      !asksForGame(search) && (!rules || isVariantOf(settings.rules, rules)),
  });
  if (run.opened) first.current ??= run.state.id;

  return {
    ...run,
    update: (next) => run.latest() === run.state && run.save(next),
    startAnew: (settings) => run.set(createMatch(settings)),
  };
}
