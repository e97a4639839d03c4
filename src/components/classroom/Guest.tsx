import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { useMark } from '@components/records/use-mark';
import { Driver } from '@components/stage/Driver';
import type { Staged } from '@components/stage/staged';
import { useActivity } from '@components/stage/use-activity';
import { LinkNotice } from '@components/ui/Notice';
import { useNoted } from '@components/ui/use-noted';
import { ADDRESS, sharedAddress, watchVoice } from '@lib/platform';
import type { Tool } from '@lib/stage';
import { GUEST_NAMES, nameGuests, visit, type GuestName } from './guests';
import { nameActivities, NAMES } from './session';
import { words } from './words';

/** One of the activities that are fetched on demand, with the classroom's menu and voice. */
export function Guest({
  name,
  activity,
}: {
  name: GuestName;
  activity: Staged<unknown>;
}): JSX.Element {
  const run = useActivity(activity, ADDRESS, name);
  const mark = useMark(useMemo(() => activity.scene(run.state), [run.state]));
  const [aloud, setAloud] = useNoted('aloud', v.boolean(), false);
  const [hasVoice, setHasVoice] = useState(false);
  useEffect(() => watchVoice(setHasVoice), []);
  const all = [...NAMES, ...GUEST_NAMES];
  const tools: Tool[] = [
    {
      label: words.activity,
      options: [...Object.values(nameActivities()), ...nameGuests()],
      chosen: all.indexOf(name),
      folded: !!activity.step(run.state, 'back'),
      onChoose: (at) => visit(all[at]!),
    },
    { ...mark.tool, folded: true, byClicker: true },
    {
      label: words.readAloud,
      group: 'screen',
      folded: true,
      off: !hasVoice,
      pressed: aloud,
      onPress: () => setAloud(!aloud),
    },
  ];
  return (
    <div class="classroom">
      <Driver
        activity={activity}
        run={run}
        tools={tools}
        notices={<LinkNotice problems={run.problems} />}
        note={mark.note}
        aloud={aloud}
        sharing={() => ({ address: sharedAddress() })}
      />
    </div>
  );
}
