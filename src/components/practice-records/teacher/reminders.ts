import { forgetGathering, noteTabletsSetUp, type Shown } from '@lib/practice-records';
import type { Reminder } from '../Reminders';
import type { Change, Task } from '../use-class';
import { describeParts } from './describe';

/** Tablets with an old register, and hand-overs with parts missing. */
export function classReminders(
  { register, gatherings }: Shown,
  change: Change,
  setTask: (task: Task) => void,
): Reminder[] {
  const tablets: Reminder = {
    key: 'tablets',
    text: 'Pupils have joined or left, so each tablet needs the new register.',
    actions: [
      ['Show its code', () => setTask('tablets')],
      ['They all have it', () => change((device) => noteTabletsSetUp(device, register.id))],
    ],
  };
  const parts = gatherings.map((gathering): Reminder => {
    const stop = (): boolean =>
      change((device) => device.vault.together(() => forgetGathering(device, gathering)));
    return {
      key: gathering.tag,
      text: `A hand-over is not finished. ${describeParts(gathering)}`,
      actions: [['Stop waiting', stop]],
    };
  });
  return register.tabletsBehind ? [tablets, ...parts] : parts;
}
