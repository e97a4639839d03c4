import { joinSentences } from '@lib/language';
import { forgetGathering, noteTabletsSetUp, type Shown } from '@lib/practice-records';
import type { Reminder } from './Reminders';
import type { Change, Task } from './use-class';
import { describeParts } from './describe';
import { pageWords as words } from './words';

/** Tablets with an old register, and hand-overs with parts missing. */
export function classReminders(
  { register, gatherings }: Shown,
  change: Change,
  setTask: (task: Task) => void,
): Reminder[] {
  const tablets: Reminder = {
    key: 'tablets',
    text: words.tablets.behind,
    actions: [
      [words.tablets.show, () => setTask('tablets')],
      [words.tablets.allHaveIt, () => change((device) => noteTabletsSetUp(device, register.id))],
    ],
  };
  const parts = gatherings.map((gathering): Reminder => {
    const stop = (): boolean =>
      change((device) => device.vault.together(() => forgetGathering(device, gathering)));
    return {
      key: gathering.tag,
      text: joinSentences([words.parts.unfinished, describeParts(gathering)]),
      actions: [[words.parts.stopWaiting, stop]],
    };
  });
  return register.tabletsBehind ? [tablets, ...parts] : parts;
}
