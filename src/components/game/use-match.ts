import { useEffect, useState } from 'preact/hooks';
import { useSaves } from '@components/ui/use-saves';
import { createMatch, USUAL_SETTINGS, type Settings } from '@lib/engine';
import { device, memoryDevice } from '@lib/platform';
import { GAME_LINK, GAMES, readGameLink, SETTINGS_FORMAT, type PlayedMatch } from '@lib/game';
import { isVariantOf, type RuleSet } from '@lib/rules';
import type { Held } from '@lib/saves';

export interface MatchHolder extends Omit<Held<PlayedMatch>, 'current'> {
  readonly match: PlayedMatch;
  readonly problems: string[];
  /** Changes the match, unless it has moved on since this render. Says whether it did. */
  update(next: PlayedMatch): boolean;
  startAnew(settings: Settings): void;
  resume(match: PlayedMatch): void;
  forget(id: string): void;
}

/**
 * Holds the match in play. With `keeps`, it is also saved, resumed, and shared between tabs.
 * With `rules`, it opens on that game, or an unfinished variant of it.
 */
export function useMatch(keeps: boolean, rules?: RuleSet): MatchHolder {
  const usual = rules ? { ...USUAL_SETTINGS, rules } : USUAL_SETTINGS;
  const [home] = useState(() => (keeps ? device : memoryDevice()));
  const [{ current, ...held }, saves] = useSaves(GAMES, () => createMatch(usual), home);
  const [problems, setProblems] = useState<string[]>([]);

  useEffect(() => {
    const link = readGameLink(undefined, usual);
    const saved = home.vault.open(SETTINGS_FORMAT).read() ?? usual;
    const fresh = createMatch(
      link.settings ?? { ...saved, rules: rules ?? saved.rules },
      link.dice,
    );
    setProblems(link.problems);
    return saves.open(
      fresh,
      ({ settings }) => !link.settings && (!rules || isVariantOf(settings.rules, rules)),
    );
  }, []);

  const resume = (match: PlayedMatch): void => {
    saves.swap(match);
    if (keeps) GAME_LINK.clear();
  };
  return {
    ...held,
    match: current,
    problems,
    update: (next) => saves.held().current === current && saves.save(next),
    startAnew: (settings) => resume(createMatch(settings)),
    resume,
    forget: saves.forget,
  };
}
