import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ALSO_KEPT } from '@components/records/backup';
import { Gate } from '@components/records/Gate';
import { OwnTab } from '@components/records/OwnTab';
import { LinkNotice, Notice } from '@components/ui/Notice';
import { onDemand } from '@components/ui/on-demand';
import { StorageNotice } from '@components/ui/StorageNotice';
import { useLinked } from '@components/ui/use-linked';
import { ADDRESS, device, href, linkedSettings, type LinkSource } from '@lib/platform';
import { isHome, nameOfClass, practiceWords, pupilCalled } from '@lib/practice';
import {
  CLASS_VIEW_LINK,
  recordsWords as words,
  switchClass,
  undoMerge,
} from '@lib/practice-records';
import { ArrivalPanel, type Added } from './ArrivalPanel';
import { Overview } from './Overview';
import { PupilList } from './PupilList';
import { PupilSets } from './PupilSets';
import { Reminders } from './Reminders';
import { Summary } from './Summary';

import { Tools } from './Tools';
import { useArriving } from './use-arriving';
import { useClass, type Change, type Task } from './use-class';
import { useGate } from './use-gate';
import { pageWords } from './words';
import './practice-records.css';
import './overview.css';
import './pupils.css';
import './register.css';
import './sharing.css';

const Tasks = onDemand(
  () => pageWords.dialog,
  async () => (await import('./Tasks')).Tasks,
);

const LINKED = linkedSettings(CLASS_VIEW_LINK, {});

/** A class's map of sums and each pupil's; with no class, one child's. */
export function PracticeRecords({ source = ADDRESS }: { source?: LinkSource }): JSX.Element {
  return (
    <OwnTab class="practice-records">
      <ClassPage source={source} />
    </OwnTab>
  );
}

function ClassPage({ source }: { source: LinkSource }): JSX.Element {
  const [shown, refresh] = useClass();
  const [gated, passGate] = useGate();
  const [arriving, setArriving] = useArriving();
  const [task, setTask] = useState<Task>();
  const anyTask = useRef(false);
  anyTask.current ||= task !== undefined;
  const [news, setNews] = useState<Partial<Added>>();
  const { state: linked, problems } = useLinked(LINKED, source);

  const { register, pupils } = shown;
  const onlyChild = isHome(register) ? pupils[0] : undefined;
  const asked = !onlyChild && linked.pupil && pupilCalled(register, linked.pupil);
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
    tell(saved ? (text ? { text } : undefined) : { text: words.news.notSaved });
    return saved;
  };
  const undo = (): void => {
    const formats = ALSO_KEPT.map(({ format }) => format);
    change((device) => undoMerge(device, formats), words.news.takenBack);
  };

  if (gated) {
    return (
      <section class="doorway">
        <h2>{practiceWords.gate.title}</h2>
        <Gate onPass={passGate} />
        <a href={href('/practise/')}>{practiceWords.gate.back}</a>
      </section>
    );
  }
  const notices = (
    <>
      <LinkNotice problems={problems} />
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
              {words.news.changeTo(nameOfClass(elsewhere))}
            </button>
          )}{' '}
          {news.merge && news.merge === shown.lastMerge?.id && (
            <button type="button" class="text-button" onClick={undo}>
              {words.news.undo}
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
