import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OwnTab } from '@components/records/OwnTab';
import { LinkNotice, Notice } from '@components/ui/Notice';
import { onDemand } from '@components/ui/on-demand';
import { StorageNotice } from '@components/ui/StorageNotice';
import { useLinked } from '@components/ui/use-linked';
import { PACKED_PLAN, type Plan } from '@lib/lesson';
import { keepLesson, MINE_LINK, OWN_LESSONS, REFUSALS, type OwnLesson } from '@lib/own-lessons';
import {
  ADDRESS,
  device,
  goTo,
  linkedSettings,
  readFragment,
  reloadOnFragment,
} from '@lib/platform';
import { LessonList } from './LessonList';
import './own.css';

const Editor = onDemand('The editor', async () => (await import('./Editor')).Editor);
const Arrived = onDemand('The lesson', async () => (await import('./Arrived')).Arrived);

const LINKED = linkedSettings(MINE_LINK, {});

/** A teacher's own lessons: the list, the editor, or one that has arrived. The single file gives it `plans`. */
export function OwnLessons({ plans }: { plans?: readonly Plan[] }): JSX.Element {
  return (
    <OwnTab class="lesson">
      <div class="own-lessons">
        <Views plans={plans} />
      </div>
    </OwnTab>
  );
}

function Views({ plans }: { plans?: readonly Plan[] }): JSX.Element {
  const { state: link, problems, opened, set } = useLinked(LINKED, ADDRESS);
  const [arrived, setArrived] = useState<string | File>();
  const [trouble, setTrouble] = useState<string>();

  // In place of the address that made it, so that a reload finds this lesson and makes no other.
  const edit = (lesson?: string): void =>
    set({ lesson, copy: undefined, facts: undefined, known: undefined });
  const keep = (lesson: OwnLesson): void => {
    const { id } = keepLesson(device, lesson);
    const stored = !device.vault.open(OWN_LESSONS).unsavedIds().includes(id);
    if (stored) return goTo(MINE_LINK.href('/teach/mine/', { lesson: id }));
    // It lasts only as long as this page does.
    setArrived(undefined);
    edit(id);
  };
  const make = async (): Promise<void> => {
    const lesson = await (await import('./made')).made(link, plans);
    if (typeof lesson === 'string') setTrouble(lesson);
    else edit(keepLesson(device, lesson).id);
  };

  useEffect(() => {
    if (!opened) return undefined;
    if (link.facts || link.copy) make().catch(() => setTrouble(REFUSALS.notLoaded));
    else setArrived(readFragment(PACKED_PLAN));
    return reloadOnFragment(PACKED_PLAN);
  }, [opened]);

  const content = (): JSX.Element => {
    if (arrived !== undefined) return <Arrived from={arrived} onKeep={keep} />;
    if (link.lesson) return <Editor key={link.lesson} id={link.lesson} />;
    if (!trouble && (link.copy || link.facts))
      return (
        <>
          <h1>Your lessons</h1>
          <p>Opening the lesson…</p>
        </>
      );
    return <LessonList opened={opened} onKeep={keep} onFile={setArrived} />;
  };
  return (
    <>
      <LinkNotice problems={problems} />
      <StorageNotice subject="lesson" />
      {trouble && <Notice>{trouble}</Notice>}
      {content()}
    </>
  );
}
