import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Linked, LinkSource } from '@lib/platform';

/** Something that outlasts the page, and holds more of a state than its link does. */
export interface Keeper<State> {
  /** Gives the state to go on with, and calls `moved` if that changes elsewhere. */
  open(linked: State, search: string, moved: (state: State) => void): Opened<State>;
  /** Gives the state as it was kept, which may be another if this one came too late. */
  keep(state: State): State;
}

interface Opened<State> {
  readonly state: State;
  close?(): void;
}

export interface LinkState<State> {
  readonly state: State;
  readonly problems: string[];
  /** False in the built page, until the link has been read. */
  readonly opened: boolean;
  /** The very latest state, for presses that arrive faster than renders. */
  latest(): State;
  set(next: State): void;
  change(part: Partial<State>): void;
}

/** State that starts from link settings and is written back to them, so that a reload finds it. */
export function useLinked<State>(
  linked: Linked<State>,
  source: LinkSource,
  keeper?: Keeper<State>,
): LinkState<State> {
  const [shown, show] = useState(() => ({ ...linked.read(''), opened: false }));
  const current = useRef(shown);
  const hold = (part: Partial<typeof shown>): void =>
    show((current.current = { ...current.current, ...part }));

  useLayoutEffect(() => {
    const search = source.read();
    const { state, problems } = linked.read(search);
    const kept = keeper?.open(state, search, (state) => hold({ state })) ?? { state };
    hold({ state: kept.state, problems, opened: true });
    return kept.close;
  }, []);

  const latest = (): State => current.current.state;
  const set = (next: State): void => {
    hold({ state: keeper ? keeper.keep(next) : next });
    source.write(linked.write(latest(), source.read()));
  };
  return { ...shown, latest, set, change: (part) => set({ ...latest(), ...part }) };
}
