import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { device, href } from '@lib/platform';
import { hasLeft, isHome, nameOfClass, nameOfPupil } from '@lib/practice';
import { switchClass, type PupilOverview } from '@lib/practice-records';
import type { Task } from './teacher/ClassTasks';
import type { Change, Shown } from './use-class';
import { describeSets, describeWeek } from './teacher/describe';

interface Props {
  shown: Shown;
  child?: PupilOverview;
  change: Change;
  setTask(task: Task): void;
}

/** Whose map this is, and the ways for results to come and go. */
export function Summary({ shown, child, change, setTask }: Props): JSX.Element {
  const { register, registers, pupils } = shown;
  return (
    <div class="summary">
      <p>
        {pupils.length > 0 && (
          <strong>{child ? nameOfPupil(register, child.id) : nameOfClass(register)}. </strong>
        )}
        {child && hasLeft(child) && 'No longer in the class. '}
        {child
          ? describeSets(child.timeline, device.now())
          : pupils.length > 0
            ? describeWeek(pupils, device.now())
            : 'For one child at home, or a class on shared tablets.'}
      </p>
      <div class="button-row screen-only">
        {child && !isHome(register) ? (
          <>
            <a class="button" href={href('/teach/class/')}>
              <Icon name="left" /> The whole class
            </a>
            <button type="button" class="button" onClick={() => print()}>
              Print
            </button>
          </>
        ) : (
          <>
            {registers.length > 1 && (
              <select
                aria-label="Class in use"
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
                Hand over results
              </button>
            )}
            <button type="button" class="button" onClick={() => setTask('add')}>
              Add results
            </button>
          </>
        )}
      </div>
    </div>
  );
}
