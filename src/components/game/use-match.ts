import { useRef, useState } from 'preact/hooks';
import { useSavedActivity, type SavedRun } from '@components/stage/use-activity';
import { createMatch, USUAL_SETTINGS, type Settings } from '@lib/engine';
import {
  GAMES,
  isYoung,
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

/** Which game a page holds. */
export interface TableKind {
  readonly usual: Settings;
  /** The id of the set-up that the device remembers for it. */
  readonly remembered?: string;
  /** Fits a link's set-up to the table. */
  linked?(settings: Settings): Settings;
  /** Fits the remembered set-up to it. */
  saved(settings: Settings): Settings;
  /** Whether it opens on an unfinished game like this. */
  resumes(settings: Settings): boolean;
}

/** With `rules`, it opens on that game, or an unfinished variant of it. */
export function ordinaryTable(rules?: RuleSet): TableKind {
  return {
    usual: rules ? { ...USUAL_SETTINGS, rules } : USUAL_SETTINGS,
    saved: (settings) => ({ ...settings, rules: rules ?? settings.rules }),
    resumes: (settings) => !isYoung(settings) && (!rules || isVariantOf(settings.rules, rules)),
  };
}

/** Holds the match in play. With `keeps`, it is also saved, resumed, and shared between tabs. */
export function useMatch(keeps: boolean, table: TableKind = ordinaryTable()): MatchHolder {
  const { usual } = table;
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
      const saved = on.vault.open(SETTINGS_FORMAT).read(table.remembered);
      if (saved && !asksForGame(search)) return createMatch(table.saved(saved));
      return { ...linked, settings: table.linked?.(linked.settings) ?? linked.settings };
    },
    offers: ({ settings }, search) => !asksForGame(search) && table.resumes(settings),
  });
  if (run.opened) first.current ??= run.state.id;

  return {
    ...run,
    update: (next) => run.latest() === run.state && run.save(next),
    startAnew: (settings) => run.set(createMatch(settings)),
  };
}
