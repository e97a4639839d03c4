import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DicePicker } from '@components/dice/DicePicker';
import { Stage } from '@components/stage/Stage';
import { Dialog } from '@components/ui/Dialog';
import { LinkNotice } from '@components/ui/Notice';
import { StorageNotice } from '@components/ui/StorageNotice';
import {
  chooseDice,
  restartRace,
  sceneOf,
  stepLesson,
  toolsOf,
  wantsRealDice,
} from '@lib/classroom';
import type { Throw } from '@lib/rules';
import { LessonSettings } from './LessonSettings';
import { SceneView } from './SceneView';
import { useLesson } from './use-lesson';
import './classroom.css';

export function Classroom(): JSX.Element {
  const holder = useLesson();
  const { lesson, ready, problems, latest, update, startRace, resumeEarlier } = holder;
  const [panel, setPanel] = useState<'dice' | 'settings'>();
  const [offering, setOffering] = useState(true);
  const scene = useMemo(() => sceneOf(lesson), [lesson]);
  const { board } = scene;
  const close = (): void => setPanel(undefined);

  const step = (forward: boolean): void => {
    const next = ready ? stepLesson(latest(), forward) : undefined;
    if (next && forward && wantsRealDice(latest())) return setPanel('dice');
    if (panel === 'dice') close();
    if (next) update(next);
  };
  const choose = (dice: Throw): void => {
    update(chooseDice(lesson, dice));
    close();
  };
  const startAgain = (): void => {
    holder.leaveEarlier();
    setOffering(false);
  };
  const raceAgain = (): void =>
    startRace({ ...lesson, race: restartRace(lesson.race, lesson.race.settings) });

  const canGoBack = !!stepLesson(lesson, false);
  const tools = toolsOf(lesson, {
    change: (part) => update({ ...latest(), ...part }),
    chooseDice: () => setPanel('dice'),
  });
  const notices = (
    <>
      <LinkNotice problems={problems} />
      <StorageNotice subject="this lesson" />
      {/* Stepping back to the start brings the offer back, so a stray press cannot lose it. */}
      {offering && scene.teams && !canGoBack && holder.offersEarlier && (
        <p class="notice offer">
          <span>There is an unfinished race from earlier.</span>
          <button type="button" class="button" onClick={resumeEarlier}>
            Continue
          </button>
          <button type="button" class="button" onClick={startAgain}>
            Start again
          </button>
        </p>
      )}
    </>
  );

  return (
    <div class="classroom">
      <Stage
        class={scene.teams ? 'with-teams' : `only-${board.kind}`}
        forward={scene.forward}
        canGoBack={canGoBack}
        onStep={step}
        tools={[
          ...tools,
          { label: 'Settings', folded: canGoBack, onPress: () => setPanel('settings') },
        ]}
        notices={notices}
      >
        <SceneView scene={scene} onChoose={choose} onRaceAgain={raceAgain} />
      </Stage>
      {panel === 'dice' && board.kind === 'sum' && (
        <Dialog title="Choose dice" class="choose-dice" onClose={close}>
          <p>
            {board.throwId && !board.answered
              ? 'These take the place of the dice on the table.'
              : 'These will be the next throw.'}
          </p>
          <DicePicker oneDie={board.addends.length === 1} onPick={choose} />
        </Dialog>
      )}
      {panel === 'settings' && (
        <LessonSettings
          lesson={lesson}
          onApply={update}
          onStartRace={startRace}
          onContinueEarlier={resumeEarlier}
          onClose={close}
        />
      )}
    </div>
  );
}
