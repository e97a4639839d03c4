import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DicePicker } from '@components/dice/DicePicker';
import { Stage } from '@components/stage/Stage';
import { Dialog } from '@components/ui/Dialog';
import { LinkNotice } from '@components/ui/Notice';
import { SavedList } from '@components/ui/SavedList';
import { StorageNotice } from '@components/ui/StorageNotice';
import {
  chooseDice,
  hasRaceToFinish,
  LESSONS,
  sceneOf,
  stepLesson,
  toolsOf,
  wantsRealDice,
  withNewRace,
} from '@lib/classroom';
import type { Settings } from '@lib/game';
import { FACES, type Throw } from '@lib/rules';
import { LessonSettings } from './LessonSettings';
import { SceneView } from './SceneView';
import { useLesson } from './use-lesson';
import './classroom.css';

export function Classroom(): JSX.Element {
  const { lesson, others, problems, latest, update, forget } = useLesson();
  const [panel, setPanel] = useState<'dice' | 'settings' | 'saves'>();
  const [draft, setDraft] = useState<Settings>();
  const scene = useMemo(() => sceneOf(lesson), [lesson]);
  const { board } = scene;
  const close = (): void => setPanel(undefined);

  const step = (forward: boolean): void => {
    const next = panel ? undefined : stepLesson(latest(), forward);
    if (next && forward && wantsRealDice(latest())) return setPanel('dice');
    if (next) update(next);
  };
  const choose = (dice: Throw): void => {
    update(chooseDice(lesson, dice));
    close();
  };
  const savedList = (title: string, saves: typeof others): JSX.Element => (
    <SavedList
      title={title}
      action="Continue"
      kind={LESSONS}
      saves={saves}
      onForget={forget}
      onResume={(save) => {
        update(save);
        close();
      }}
    />
  );

  const canGoBack = !!stepLesson(lesson, false);
  const offered = scene.teams && !canGoBack ? others.filter(hasRaceToFinish) : [];
  const tools = toolsOf(lesson, {
    change: (part) => update({ ...latest(), ...part }),
    chooseDice: () => setPanel('dice'),
  });
  const notices = (
    <>
      <LinkNotice problems={problems} />
      <StorageNotice subject="this lesson" />
      {/* Stepping back to the start brings the offer back, so a stray press cannot lose it. */}
      {savedList('Unfinished races', offered)}
      {offered.length > 0 && <p class="clicker-hint">With a clicker, press back to choose one.</p>}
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
          ...offered.slice(0, 3).map((save) => ({
            label: `Continue: ${LESSONS.describe(save)}`,
            folded: true,
            byClicker: true,
            onPress: () => update(save),
          })),
          { label: 'Settings', folded: canGoBack, onPress: () => setPanel('settings') },
          {
            label: 'Earlier lessons',
            folded: true,
            off: others.length === 0,
            onPress: () => setPanel('saves'),
          },
        ]}
        notices={notices}
      >
        <SceneView
          scene={scene}
          onChoose={choose}
          onRaceAgain={() => update(withNewRace(lesson))}
        />
      </Stage>
      {panel === 'dice' && board.kind === 'sum' && (
        <Dialog title="Choose dice" class="choose-dice by-clicker" onClose={close}>
          <p>
            {board.throwId && !board.answered
              ? 'These take the place of the dice on the table.'
              : 'These will be the next throw.'}
          </p>
          <DicePicker
            rules={{ dice: board.addends.map(() => FACES) }}
            onPick={([first, second = 1]) => choose([first, second] as Throw)}
          />
        </Dialog>
      )}
      {panel === 'saves' && (
        <Dialog title="Earlier lessons" onClose={close}>
          {savedList('Where we left off', others)}
        </Dialog>
      )}
      {panel === 'settings' && (
        <LessonSettings
          lesson={lesson}
          draft={draft}
          onDraft={setDraft}
          onChange={(next) => update(next, true)}
          onClose={close}
        />
      )}
    </div>
  );
}
