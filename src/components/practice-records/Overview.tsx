import type { JSX } from 'preact';
import { FactMap } from '@components/records/FactMap';
import { href } from '@lib/platform';
import { isHome, markFact, nameOfPupil } from '@lib/practice';
import { classMap, recordsWords, type PupilOverview, type Shown } from '@lib/practice-records';
import { RegisterButton } from './RegisterButton';
import { TeachNext } from './TeachNext';
import type { Change, Task } from './use-class';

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
  const words = recordsWords.map;
  const calm = begun ? words.nothingShaky : words.empty;

  return (
    <div class="overview">
      <FactMap
        label={child ? words.ofPupil(nameOfPupil(register, child.id)) : words.ofClass}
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
          <h2>{calm.title}</h2>
          <p>{calm.text}</p>
          <div class="uses screen-only">
            <a class="button primary" href={href('/practise/')}>
              {calm.practise}
            </a>
            {askForClass &&
              (isHome(register) ? (
                <RegisterButton label={words.haveAClass} onPress={() => setTask('newClass')} />
              ) : (
                <button type="button" class="button" onClick={() => setTask('tablets')}>
                  {words.getCode}
                </button>
              ))}
          </div>
        </section>
      )}
    </div>
  );
}
