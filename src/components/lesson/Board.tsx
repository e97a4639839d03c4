import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useMark } from '@components/records/use-mark';
import { Driver } from '@components/stage/Driver';
import { useSavedActivity } from '@components/stage/use-activity';
import { LanguageSwitch } from '@components/ui/LanguageSwitch';
import { Notice } from '@components/ui/Notice';
import { labelOfLink } from '@components/ui/PageLink';
import { StorageNotice } from '@components/ui/StorageNotice';
import { lessonWords as words, nameOfPlan, sessionSaves, timed, type Session } from '@lib/lesson';
import { ADDRESS, device, goTo, href, sharedAddress } from '@lib/platform';
import { onBoard, type Tool } from '@lib/stage';
import { noteTaught } from '@lib/taught';
import { Progress } from './Progress';
import type { StagedLesson } from './staged-lesson';
import { useNotes } from './use-notes';

/** The lesson on the projector. None of the teacher's notes is ever drawn here. */
export function Board({ lesson }: { lesson: StagedLesson }): JSX.Element {
  const { plan } = lesson;
  const [kind] = useState(() => sessionSaves(lesson.fit));
  const isOurs = (save: Session): boolean => save.plan === nameOfPlan(plan);
  const run = useSavedActivity(lesson, ADDRESS, { kind, offers: isOurs });
  const { state: session, latest, standing } = run;
  const set = (next: Session): void => run.set(timed(latest(), next, device.now()));
  const { step } = lesson.showing(session).slot;
  const scene = useMemo(() => lesson.scene(session), [session]);
  const mark = useMark(scene);
  const notes = useNotes(lesson, session, scene);
  const [blocked, setBlocked] = useState(0);
  useEffect(() => void (document.title = onBoard(plan.title)), []);
  useEffect(() => {
    if (plan.week) noteTaught(device, nameOfPlan(plan), step, plan.steps.length);
  }, [step]);

  // "Start again" can be taken back until the lesson is under way.
  const left = step === 0 && run.others.find((save) => isOurs(save) && save.id !== session.id);
  const tools: Tool[] = [
    { ...mark.tool, folded: true, byClicker: true },
    ...(left
      ? [
          {
            label: words.tools.resume(lesson.showing(left).slot.step),
            group: 'lesson',
            byClicker: true,
            onPress: () => run.set(left),
          } as const,
        ]
      : []),
    {
      label: words.tools.notes,
      group: 'screen',
      folded: step > 0 && standing !== 'offered',
      onPress: () => setBlocked(notes.open() ? 0 : blocked + 1),
    },
    {
      label: labelOfLink(words.tools.plan, '/teach/'),
      group: 'screen',
      folded: true,
      onPress: () => goTo(href(lesson.packed ? '/teach/mine/' : '/teach/')),
    },
  ];

  const notices = (
    <>
      <StorageNotice subject="lesson" />
      {blocked > 0 && <Notice key={blocked}>{words.blocked}</Notice>}
      {step === 0 && lesson.offer}
      {step === 0 && <p class="lesson-hint">{words.howTo}</p>}
      {step === 0 && <LanguageSwitch path="/lesson/" />}
      {standing === 'offered' && (
        <p class="lesson-hint">
          {words.resumed}{' '}
          <button type="button" class="button" onClick={() => run.set(lesson.link.read('').state)}>
            {words.tools.again}
          </button>
        </p>
      )}
    </>
  );

  return (
    <Driver
      activity={lesson}
      run={{ ...run, set }}
      tools={tools}
      notices={notices}
      note={mark.note}
      progress={<Progress step={step} steps={plan.steps.length} />}
      sharing={() => ({ address: sharedAddress() })}
      onShown={notes.onShown}
    />
  );
}
