import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadActivities } from '@activities';
import type { Staged } from '@components/stage/staged';
import type { Screen } from '@lib/lesson';
import { hasEnded } from '@lib/stage';
import { Preview } from '../Preview';

/** More presses than one sum takes. */
const MOST_PRESSES = 30;

/** A screen as the board will show it. One with `sums` is taken to its first answer, to show the picture. */
export function Thumbnail({
  screen: { activity: name, link },
  sums,
}: {
  screen: Screen;
  sums: boolean;
}): JSX.Element {
  const [loaded, setLoaded] = useState<Record<string, Staged<unknown>>>({});
  useEffect(() => void loadActivities([name]).then(setLoaded, () => undefined), [name]);
  const activity = loaded[name];

  const preview = useMemo(() => {
    if (!activity) return undefined;
    // A seed of its own, so that the dice keep still while she types.
    let { state } = activity.link.read(`${link}&seed=1`);
    for (
      let presses = 0;
      sums && presses < MOST_PRESSES && !hasEnded(activity, state, 1);
      presses++
    )
      state = activity.step(state, 'forward');
    return <Preview key={name} activity={activity} state={state} scene={activity.scene(state)} />;
  }, [activity, link]);
  return <div class="own-thumbnail">{preview}</div>;
}
