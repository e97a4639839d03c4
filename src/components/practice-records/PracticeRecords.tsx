import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ALSO_KEPT } from '@components/records/backup';
import { Gate } from '@components/records/Gate';
import { OwnTab } from '@components/records/OwnTab';
import { LinkNotice, Notice } from '@components/ui/Notice';
import { onDemand } from '@components/ui/on-demand';
import { StorageNotice } from '@components/ui/StorageNotice';
import { device } from '@lib/platform';
import { isHome, nameOfClass, PRACTICE_LINK, pupilCalled } from '@lib/practice';
import { CLASS_VIEW_LINK, switchClass, undoMerge } from '@lib/practice-records';
import { ArrivalPanel, type Added } from './teacher/ArrivalPanel';
import { Overview } from './Overview';
import { PupilList } from './teacher/PupilList';
import { PupilSets } from './PupilSets';
import { Reminders } from './Reminders';
import { Summary } from './Summary';
import type { Task } from './teacher/ClassTasks';
import { Tools } from './Tools';
import { useArriving } from './teacher/use-arriving';
import { useClass, type Change } from './use-class';
import { useGate } from './use-gate';
import { NOT_SAVED } from './teacher/describe';
import './practice-records.css';
import './overview.css';
import './pupils.css';
import './register.css';
import './sharing.css';

const Tasks = onDemand('That dialog', async () => (await import('./teacher/ClassTasks')).Tasks);

/** A class's map of sums and each pupil's; with no class, one child's. */
export function PracticeRecords(): JSX.Element {
  return (
    <OwnTab class="practice-records" name="The map of sums">
      <ClassPage />
    </OwnTab>
  );
}

function ClassPage(): JSX.Element {
  const [shown, refresh] = useClass();
  const [gated, passGate] = useGate();
  const [arriving, setArriving] = useArriving();
  const [task, setTask] = useState<Task>();
  const anyTask = useRef(false);
  anyTask.current ||= task !== undefined;
  const [news, setNews] = useState<Partial<Added>>();
  const [link, setLink] = useState<ReturnType<typeof CLASS_VIEW_LINK.read>>();
  useLayoutEffect(() => setLink(CLASS_VIEW_LINK.read()), []);

  const { register, pupils } = shown;
  const onlyChild = isHome(register) ? pupils[0] : undefined;
  const asked = !onlyChild && link?.values.pupil && pupilCalled(register, link.values.pupil);
  const picked = asked ? pupils.find(({ id }) => id === asked.id) : undefined;
  const child = onlyChild ?? picked;

  const tell = (told?: Partial<Added>): void => {
    refresh();
    setNews(told);
    // The news, and the map that it has changed, are at the top.
    if (told) scrollTo(0, 0);
  };
  const change: Change = (act, text) => {
    const saved = act(device);
    tell(saved ? (text ? { text } : undefined) : { text: NOT_SAVED });
    return saved;
  };
  const undo = (): void => {
    const formats = ALSO_KEPT.map(({ format }) => format);
    change((device) => undoMerge(device, formats), 'What was last added has been taken back.');
  };

  if (gated) {
    return (
      <section class="doorway">
        <h2>For the teacher</h2>
        <Gate onPass={passGate} />
        <a href={PRACTICE_LINK.href('/practise/', {})}>Back to practice</a>
      </section>
    );
  }
  const notices = (
    <>
      <LinkNotice problems={link?.problems ?? []} />
      <StorageNotice subject="records" />
    </>
  );
  if (arriving) {
    const done = (added?: Added): void => {
      setArriving(undefined);
      tell(added);
    };
    return (
      <>
        {notices}
        <ArrivalPanel arriving={arriving} shown={shown} onDone={done} />
      </>
    );
  }

  const elsewhere = news?.register?.id === register.id ? undefined : news?.register;
  return (
    <>
      {notices}
      {news && (
        <Notice key={news}>
          {news.text}{' '}
          {elsewhere && (
            <button
              type="button"
              class="text-button"
              onClick={() => change((device) => switchClass(device, elsewhere.id))}
            >
              Change to {nameOfClass(elsewhere)}
            </button>
          )}{' '}
          {news.merge && news.merge === shown.lastMerge?.id && (
            <button type="button" class="text-button" onClick={undo}>
              Undo
            </button>
          )}
        </Notice>
      )}
      <Reminders shown={shown} change={change} setTask={setTask} />
      <Summary shown={shown} child={child} change={change} setTask={setTask} />
      <Overview shown={shown} child={child} withMarks={!picked} change={change} setTask={setTask} />
      {child ? (
        <PupilSets shown={shown} child={child} change={change} />
      ) : (
        pupils.length > 0 && <PupilList {...shown} />
      )}
      {!picked && <Tools shown={shown} setTask={setTask} onUndo={undo} />}
      {anyTask.current && (
        <Tasks
          register={register}
          task={task}
          setTask={setTask}
          change={change}
          onClose={task && (() => setTask(undefined))}
          onRead={(handOver) => {
            setTask(undefined);
            setArriving(handOver);
          }}
        />
      )}
    </>
  );
}
