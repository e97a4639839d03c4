import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Stage } from '@components/stage/Stage';
import { Dialog } from '@components/ui/Dialog';
import { LinkNotice } from '@components/ui/Notice';
import { SavedList } from '@components/ui/SavedList';
import { StorageNotice } from '@components/ui/StorageNotice';
import {
  activityOf,
  asListed,
  chooseDice,
  hasRaceToFinish,
  lastRace,
  LESSONS,
  sceneOf,
  stepLesson,
  toolsOf,
  wantsRealDice,
  withNewRace,
  type Lesson,
} from '@lib/classroom';
import { isFramedElsewhere } from '@lib/platform';
import type { AnyThrow } from '@lib/rules';
import type { Tool } from '@lib/stage';
import { ChooseDice } from './ChooseDice';
import { SceneView } from './SceneView';
import { useLesson } from './use-lesson';
import { useMark } from './use-mark';
import { LessonSettings } from './LessonSettings';
import './classroom.css';

/** As many unfinished races as the list shows at first. */
const OFFERED = 3;

export function Classroom(): JSX.Element {
  const { lesson, others, problems, latest, update, forget } = useLesson();
  const [panel, setPanel] = useState<'dice' | 'settings' | 'saves'>();
  const scene = useMemo(() => sceneOf(lesson), [lesson]);
  const fact = scene.board.kind === 'sum' ? scene.board.fact : undefined;
  const [marked, toggleMark] = useMark(fact);
  const begun = !!stepLesson(lesson, false);
  const picking = panel === 'dice' && activityOf(lesson).picking?.(lesson);
  // Stepping back to the start brings the offer back, so a stray press cannot lose it.
  const offered = scene.teams && !begun ? others.filter(hasRaceToFinish) : [];
  const last = scene.teams && lastRace(lesson, others);

  const close = (): void => setPanel(undefined);
  const goOn = (next: Lesson): void => {
    update(next);
    close();
  };
  const resume = (save: Lesson): void => {
    // Taking up a save reads the stored copy again, so any change to it has to follow.
    goOn(save);
    goOn(asListed(latest()));
  };
  const choose = (dice: AnyThrow): void => goOn(chooseDice(lesson, dice));
  const step = (forward: boolean): void => {
    const next = stepLesson(latest(), forward);
    if (next && forward && wantsRealDice(latest())) setPanel('dice');
    else if (next) goOn(next);
  };

  const tools: Tool[] = [
    ...toolsOf(lesson, scene, {
      change: (part) => goOn({ ...latest(), ...part }),
      chooseDice: () => setPanel('dice'),
    }),
    {
      label: 'Come back to this',
      // A race needs the bar for its own tools.
      folded: !fact || !!scene.teams,
      byClicker: !scene.teams,
      // From another site's frame, a mark would never reach the class's page.
      off: !fact || isFramedElsewhere(),
      pressed: marked,
      onPress: toggleMark,
    },
    ...(last ? [{ label: 'Last race', byClicker: true, onPress: () => resume(last) }] : []),
    ...offered.slice(0, OFFERED).map((save) => ({
      label: `Continue: ${LESSONS.describe(save).join(' · ')}`,
      folded: true,
      byClicker: true,
      onPress: () => resume(save),
    })),
    { label: 'Settings', folded: begun, onPress: () => setPanel('settings') },
    {
      label: 'Earlier lessons',
      folded: true,
      off: others.length === 0,
      onPress: () => setPanel('saves'),
    },
  ];

  const list = { action: 'Continue', kind: LESSONS, onResume: resume, onForget: forget };
  const notices = (
    <>
      <LinkNotice problems={problems} />
      <StorageNotice subject="lesson" />

      <SavedList title="Unfinished races" saves={offered} {...list} />
      {offered.length > 0 && <p class="clicker-hint">With a clicker, press back to choose one.</p>}
      {picking && <ChooseDice picking={picking} onPick={choose} onClose={close} />}
      {panel === 'saves' && (
        <Dialog title="Earlier lessons" onClose={close}>
          <SavedList title="Where we left off" saves={others} {...list} />
        </Dialog>
      )}

      {panel === 'settings' && (
        <LessonSettings lesson={lesson} onChange={(next) => update(next, true)} onClose={close} />
      )}
    </>
  );

  return (
    <div class="classroom">
      <Stage
        class={scene.teams ? 'with-teams' : `only-${scene.board.kind}`}
        forward={scene.forward}
        canGoBack={begun}
        onStep={step}
        tools={tools}
        notices={notices}
      >
        <SceneView
          scene={marked ? { ...scene, note: scene.note ?? 'One to come back to' } : scene}
          onChoose={choose}
          onRaceAgain={() => goOn(withNewRace(lesson))}
        />
      </Stage>
    </div>
  );
}
