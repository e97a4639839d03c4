import { useState } from 'preact/hooks';
import { useLinked, type LinkState } from '@components/ui/use-linked';
import { device, type Device, type LinkSource } from '@lib/platform';
import { createSaves, type Held, type Identified, type SaveKind } from '@lib/saves';
import { recallState, type Activity } from '@lib/stage';

/** An activity started from link settings. A reload or the back button finds its place by `note`. */
export function useActivity<State>(
  activity: Activity<State>,
  source: LinkSource,
  note: string,
): LinkState<State> {
  const keep = (state: State): State => {
    device.note(note, JSON.stringify(state));
    return state;
  };
  return useLinked(activity.link, source, {
    // Kept at once, because reading the link may have drawn a seed.
    open: (linked, search) => ({
      state: keep(recallState(activity, note, search, device) ?? linked),
    }),
    keep,
  });
}

export interface SavedRun<State> extends LinkState<State>, Omit<Held<State>, 'current'> {
  /** As `set`, but says whether it did: another tab may have moved on. */
  save(next: State): boolean;
  forget(id: string): void;
}

interface Saving<State> {
  readonly kind: SaveKind<State>;
  /** Which unfinished saves a fresh visit with this link opens on, in place of a new one. */
  offers?(save: State, search: string): boolean;
  /** What a new one starts as, where the device has a say in that as well as the link. */
  starts?(linked: State, search: string): State;
  readonly on?: Device;
}

/** The same, with every step saved on the device. A state with another id puts the present one by. */
export function useSavedActivity<State extends Identified>(
  { link }: Pick<Activity<State>, 'link'>,
  source: LinkSource,
  { kind, offers, starts, on = device }: Saving<State>,
): SavedRun<State> {
  const [{ saves, follower }] = useState(() => {
    const follower: { moved?(state: State): void } = {};
    const changed = ({ current }: Held<State>): void => follower.moved?.(current);
    return { follower, saves: createSaves(kind, on, link.read('').state, changed) };
  });
  const run = useLinked(link, source, {
    open(linked, search, moved) {
      follower.moved = moved;
      const fresh = starts?.(linked, search) ?? linked;
      const close = saves.open(fresh, (save) => !!offers?.(save, search));
      return { state: saves.held().current, close };
    },
    keep(next) {
      if (next.id === saves.held().current.id) saves.save(next);
      else saves.swap(next);
      return saves.held().current;
    },
  });
  const { others, standing } = saves.held();
  const save = (next: State): boolean => {
    run.set(next);
    return saves.held().standing === 'here';
  };
  return { ...run, others, standing, save, forget: saves.forget };
}
