import type { JSX } from 'preact';
import { FactMap } from '@components/records/FactMap';
import { href } from '@lib/platform';
import { isHome, markFact, nameOfPupil } from '@lib/practice';
import { classMap, type PupilOverview } from '@lib/practice-records';
import type { Task } from './teacher/ClassTasks';
import { TeachNext } from './TeachNext';
import type { Change, Shown } from './use-class';

interface Props {
  shown: Shown;
  /** One child's map, in place of the class's. */
  child?: PupilOverview;
  /** Marks from the projector are the class's, so they are left off a page about one pupil. */
  withMarks: boolean;
  change: Change;
  setTask(task: Task): void;
}

/** A map, and beside it what to do about it. */
export function Overview({ shown, child, withMarks, change, setTask }: Props): JSX.Element {
  const { register, pupils } = shown;
  const map = child?.progress ?? classMap(pupils);
  const marks = withMarks ? shown.marks : [];
  const begun = map.some(({ standing }) => standing !== 'not met');
  const askForClass = withMarks && !begun;

  return (
    <div class="overview">
      <FactMap
        label={
          child ? `${nameOfPupil(register, child.id)}: map of sums` : 'The class’s map of sums'
        }
        cells={map}
      />
      {marks.length > 0 || map.some(({ standing }) => standing === 'shaky') ? (
        <TeachNext
          register={register}
          map={map}
          onShare={(facts) => setTask({ facts, pupil: isHome(register) ? undefined : child?.id })}
          forParent={isHome(register) && pupils.length === 1}
          marks={marks}
          onUnmark={(fact) =>
            change((device) => device.vault.together(() => markFact(device, fact, false)))
          }
        />
      ) : (
        <section class="next calm">
          <h2>{begun ? 'Nothing is shaky' : 'Nothing here yet'}</h2>
          <p>
            {begun
              ? 'Practice will go on bringing in new sums. Any that are missed will be listed here.'
              : 'The map fills in as children practise. Then it lists the sums to teach next, and who needs them.'}
          </p>
          <div class="uses screen-only">
            <a class="button primary" href={href('/practise/')}>
              {begun ? 'Practise some more' : 'Start practising'}
            </a>
            {askForClass && (
              <button
                type="button"
                class="button"
                onClick={() => setTask(isHome(register) ? 'newClass' : 'tablets')}
              >
                {isHome(register) ? 'I have a class' : 'Get the code for tablets'}
              </button>
            )}
          </div>
        </section>
      )}
    </div>
  );
}
