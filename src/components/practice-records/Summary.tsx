import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { joinSentences } from '@lib/language';
import { device, href } from '@lib/platform';
import { hasLeft, isHome, nameOfClass, nameOfPupil, resultsPath } from '@lib/practice';
import {
  describeSets,
  describeWeek,
  recordsWords as words,
  switchClass,
  type PupilOverview,
  type Shown,
} from '@lib/practice-records';
import type { Change, Task } from './use-class';

interface Props {
  shown: Shown;
  child?: PupilOverview;
  change: Change;
  setTask(task: Task): void;
}

/** Whose map this is, and the ways for results to come and go. */
export function Summary({ shown, child, change, setTask }: Props): JSX.Element {
  const { register, registers, pupils } = shown;
  const name = child ? nameOfPupil(register, child.id) : nameOfClass(register);
  return (
    <div class="summary">
      <p>
        {pupils.length > 0 && <strong>{joinSentences([name])} </strong>}
        {child && hasLeft(child) && `${words.summary.hasLeft} `}
        {child
          ? describeSets(child.timeline, device.now())
          : pupils.length > 0
            ? describeWeek(pupils, device.now())
            : words.summary.nobodyYet}
      </p>
      <div class="button-row screen-only">
        {child && !isHome(register) ? (
          <>
            <a class="button" href={href(resultsPath())}>
              <Icon name="left" /> {words.summary.wholeClass}
            </a>
            <button type="button" class="button" onClick={() => print()}>
              {words.print}
            </button>
          </>
        ) : (
          <>
            {registers.length > 1 && (
              <select
                aria-label={words.summary.classInUse}
                value={register.id}
                onChange={({ currentTarget: { value } }) =>
                  change((device) => switchClass(device, value))
                }
              >
                {registers.map((each) => (
                  <option key={each.id} value={each.id}>
                    {nameOfClass(each)}
                  </option>
                ))}
              </select>
            )}
            {pupils.some(({ timeline }) => timeline.length > 0) && (
              <button type="button" class="button" onClick={() => setTask('handOver')}>
                {words.summary.handOver}
              </button>
            )}
            <button type="button" class="button" onClick={() => setTask('add')}>
              {words.summary.add}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
