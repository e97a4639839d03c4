import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Confirm } from '@components/ui/Confirm';
import { Icon } from '@components/ui/Icon';
import { onDemand } from '@components/ui/on-demand';
import {
  deleteLesson,
  duplicateLesson,
  emptyLesson,
  MINE_LINK,
  OWN_LESSONS,
  ownLessons,
  titleOf,
  type OwnLesson,
} from '@lib/own-lessons';
import { device, href, platformWords } from '@lib/platform';
import { describeWhen } from '@lib/saves';
import { lengthOf } from './describe';

const StartLink = onDemand('The lesson', async () => (await import('./Actions')).StartLink);

interface Props {
  opened: boolean;
  onKeep(lesson: OwnLesson): void;
  onFile(file: File): void;
}

export function LessonList({ opened, onKeep, onFile }: Props): JSX.Element {
  const [lessons, setLessons] = useState<OwnLesson[]>();
  const [deleting, setDeleting] = useState<OwnLesson>();
  const [news, setNews] = useState('');
  const refresh = (told: string = ''): void => {
    setLessons(ownLessons(device));
    setNews(told);
  };
  useEffect(() => {
    if (!opened) return undefined;
    refresh();
    return device.vault.open(OWN_LESSONS).watch(refresh);
  }, [opened]);
  const backUp = (): Promise<void> =>
    import('./back-up').then(
      ({ backUp }) => backUp(),
      () => setNews('The backup could not be made. Check your connection, then reload the page.'),
    );

  return (
    <>
      <h1>Your lessons</h1>
      <p class="own-lead">
        Put your own sums and words into a lesson. Press “Copy and edit” on{' '}
        <a href={href('/teach/')}>any of ours</a>, or start with an empty one.
      </p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={() => onKeep(emptyLesson())}>
          <Icon name="plus" /> New lesson
        </button>
        <label class="button own-file">
          Open a file
          <input
            type="file"
            class="covering"
            onChange={({ currentTarget: { files } }) => files?.[0] && onFile(files[0])}
          />
        </label>
      </div>
      {lessons?.length === 0 && (
        <p class="note">There are no lessons of yours on this device yet.</p>
      )}
      {!!lessons?.length && (
        <ul class="own-list" aria-label="Your lessons">
          {lessons.map((lesson) => (
            <li key={lesson.id}>
              <div>
                <a
                  id={`title-${lesson.id}`}
                  dir="auto"
                  href={MINE_LINK.href('/teach/mine/', { lesson: lesson.id })}
                >
                  {titleOf(lesson)}
                </a>
                <p class="note">
                  {lengthOf(lesson)}.{' '}
                  {!!lesson.changedAt && `Changed ${describeWhen(lesson.changedAt, device.now())}.`}
                </p>
              </div>
              <div class="button-row" role="group" aria-labelledby={`title-${lesson.id}`}>
                <StartLink lesson={lesson} />
                <button
                  type="button"
                  class="button"
                  data-once
                  onClick={() => refresh(`Made “${duplicateLesson(device, lesson).title}”.`)}
                >
                  Duplicate
                </button>
                <button type="button" class="button" onClick={() => setDeleting(lesson)}>
                  Delete
                </button>
              </div>
            </li>
          ))}
        </ul>
      )}
      <p role="status">{news}</p>
      {!!lessons?.length && (
        <details class="fold">
          <summary>Keep them safe</summary>
          <div class="fields">
            <p class="note">
              Your lessons are on this device only. A backup holds them all, with your classes and
              their names. To bring it back, use “Add results” on{' '}
              <a href={href('/teach/class/')}>your class’s page</a>. {platformWords.storageLapses}
            </p>
            <p>
              <button type="button" class="button" data-once onClick={backUp}>
                Save a backup
              </button>
            </p>
          </div>
        </details>
      )}
      {deleting && (
        <Confirm
          title="Delete this lesson?"
          action="Delete it"
          onClose={() => setDeleting(undefined)}
          onConfirm={() => {
            deleteLesson(device, deleting.id);
            refresh(`Deleted “${titleOf(deleting)}”.`);
          }}
        >
          “{titleOf(deleting)}” will go from this device for good. Links and files that you have
          shared will still work.
        </Confirm>
      )}
    </>
  );
}
