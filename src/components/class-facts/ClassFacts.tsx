import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { LinkNotice, Notice } from '@components/ui/Notice';
import { onDemand } from '@components/ui/on-demand';
import { StorageNotice } from '@components/ui/StorageNotice';
import { device, href } from '@lib/platform';
import { adoptRegister, CLASS_VIEW_LINK, isHome, nameOfClass, nameOfPupil } from '@lib/practice';
import { ArrivalPanel } from './ArrivalPanel';
import { Overview } from './Overview';
import { PupilList } from './PupilList';
import { PupilSets } from './PupilSets';
import type { Task } from './Tasks';
import { Tools } from './Tools';
import { useArriving } from './use-arriving';
import { useClass } from './use-class';
import { describeSets, describeWeek } from './words';
import './class-facts.css';
import './overview.css';
import './pupils.css';
import './sharing.css';

const Tasks = onDemand('That dialog', async () => (await import('./Tasks')).Tasks);

/** A class's map of sums and each pupil's; with no class, one child's. */
export function ClassFacts(): JSX.Element {
  const [shown, change] = useClass();
  const [arriving, setArriving] = useArriving();
  const [task, setTask] = useState<Task>();
  const anyTask = useRef(false);
  anyTask.current ||= task !== undefined;
  const [news, setNews] = useState<{ text: string }>();
  const [link, setLink] = useState<ReturnType<typeof CLASS_VIEW_LINK.read>>();
  useLayoutEffect(() => setLink(CLASS_VIEW_LINK.read()), []);

  const { register, registers, pupils } = shown;
  const onlyChild = isHome(register) && pupils.length === 1 ? pupils[0] : undefined;
  const picked = onlyChild ? undefined : pupils.find(({ pupil }) => pupil === link?.values.pupil);
  const child = onlyChild ?? picked;
  const tell = (text?: string): void => {
    setNews(text ? { text } : undefined);
    // The news, and the map that it has changed, are at the top.
    scrollTo(0, 0);
  };
  const switchTo = (code: string): void =>
    change((device) =>
      adoptRegister(
        device,
        registers.find((each) => each.code === code)!,
      ),
    );

  const notices = (
    <>
      <LinkNotice problems={link?.problems ?? []} />
      <StorageNotice subject="these results" />
      {news && !arriving && <Notice key={news}>{news.text}</Notice>}
    </>
  );
  if (arriving) {
    const done = (text?: string): void => {
      setArriving(undefined);
      tell(text);
    };
    return (
      <div class="class-facts">
        {notices}
        <ArrivalPanel arriving={arriving} change={change} onDone={done} />
      </div>
    );
  }

  return (
    <div class="class-facts">
      {notices}
      <div class="summary">
        <p>
          {pupils.length > 0 && (
            <strong>{child ? nameOfPupil(register, child.pupil) : nameOfClass(register)}. </strong>
          )}
          {child
            ? describeSets(child.sets, device.now())
            : pupils.length > 0
              ? describeWeek(pupils, device.now())
              : 'For one child at home, or a class on shared tablets.'}
        </p>
        <div class="button-row screen-only">
          {picked ? (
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
                  value={register.code}
                  onChange={(event) => switchTo(event.currentTarget.value)}
                >
                  {registers.map((each) => (
                    <option key={each.code} value={each.code}>
                      {nameOfClass(each)}
                    </option>
                  ))}
                </select>
              )}
              {pupils.some(({ sets }) => sets.length > 0) && (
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
      <Overview shown={shown} child={child} withMarks={!picked} change={change} setTask={setTask} />
      {child ? (
        <PupilSets shown={shown} child={child} change={change} tell={tell} />
      ) : (
        pupils.length > 0 && <PupilList {...shown} />
      )}
      {!picked && <Tools shown={shown} setTask={setTask} />}
      {anyTask.current && (
        <Tasks
          register={register}
          task={task}
          setTask={setTask}
          change={change}
          onRead={(handOver) => {
            setTask(undefined);
            setArriving(handOver);
          }}
          tell={tell}
        />
      )}
    </div>
  );
}
