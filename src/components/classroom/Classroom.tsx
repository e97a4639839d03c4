import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { DicePicker } from '@components/dice/DicePicker';
import { Dialog } from '@components/ui/Dialog';
import { LinkNotice, Notice } from '@components/ui/Notice';
import { StorageNotice } from '@components/ui/StorageNotice';
import {
  chooseDice,
  restartRace,
  savedKeyChoice,
  sceneOf,
  stepLesson,
  wantsRealDice,
} from '@lib/classroom';
import { keepScreenAwake, toggleFullScreen } from '@lib/platform';
import { ControlBar, type Panel } from './ControlBar';
import { HuntStage } from './HuntStage';
import { KeysDialog } from './KeysDialog';
import { LessonSettings } from './LessonSettings';
import { RaceStage } from './RaceStage';
import { SumStage } from './SumStage';
import { useBlank } from './use-blank';
import { useClicker, type Command } from './use-clicker';
import { useLesson } from './use-lesson';
import { steadyTouches } from './whiteboard';
import './classroom.css';

export function Classroom(): JSX.Element {
  const holder = useLesson();
  const { lesson, ready, problems, latest, update, startRace, resumeEarlier } = holder;
  const [panel, setPanel] = useState<Panel>();
  const [blank, setBlank] = useBlank();
  const [swapped, setSwapped] = useState(false);
  const [offering, setOffering] = useState(true);
  const [letterKeys, setLetterKeys] = useState(true);
  const [fullScreenRefused, setFullScreenRefused] = useState(false);
  const scene = useMemo(() => sceneOf(lesson, swapped), [lesson, swapped]);
  const close = (): void => setPanel(undefined);

  useEffect(steadyTouches, []);
  useEffect(keepScreenAwake, []);
  useEffect(() => setLetterKeys(savedKeyChoice.read()?.letterKeys ?? true), []);
  useEffect(() => setSwapped(false), [scene.sum?.dice.join()]);

  const step = (forward: boolean): void => {
    const next = ready ? stepLesson(latest(), forward) : undefined;
    if (next && forward && wantsRealDice(latest(), next)) return setPanel('dice');
    // Half-typed settings are worth keeping; any other panel would hide the step.
    if (panel !== 'settings') close();
    if (next) update(next);
  };

  const obey = (command: Command): void => {
    // The first press brings the screen back and no more, so that it reveals nothing.
    if (blank && command !== 'fullScreen') setBlank(false);
    else if (command === 'blank') setBlank(true);
    else if (command === 'keys') setPanel('keys');
    else if (command === 'fullScreen')
      toggleFullScreen().then((done) => setFullScreenRefused(!done));
    else step(command === 'forward');
  };
  useClicker(obey, letterKeys);

  // Stepping back to the start brings the offer back, so a stray press cannot lose it.
  const atStart = lesson.activity === 'race' && lesson.race.throws === 0;
  const startAgain = (): void => {
    holder.leaveEarlier();
    setOffering(false);
  };
  const raceAgain = (): void =>
    startRace({ ...lesson, race: restartRace(lesson.race, lesson.race.settings) });
  const oneDie = lesson.activity === 'add' && lesson.practice.kind === 'one';
  const sumStage = (
    <SumStage
      scene={scene}
      picture={lesson.picture}
      swapped={swapped}
      oneDie={oneDie}
      flash={lesson.flash && lesson.activity === 'add'}
    />
  );

  return (
    <div class={blank ? 'classroom blank' : 'classroom'}>
      <div class="stage-holder">
        <div class={`stage ${lesson.activity}-stage`}>
          {lesson.activity === 'race' && (
            <RaceStage
              race={lesson.race}
              scene={scene}
              showsTally={panel === 'tally'}
              onRaceAgain={raceAgain}
            >
              {sumStage}
            </RaceStage>
          )}
          {lesson.activity === 'add' && sumStage}
          {lesson.activity === 'ways' && (
            <HuntStage
              hunt={lesson.hunt}
              scene={scene}
              onChange={(hunt) => update({ ...lesson, hunt })}
            />
          )}
        </div>
      </div>
      <div class="classroom-notices">
        <LinkNotice problems={problems} />
        <StorageNotice subject="this lesson" />
        {fullScreenRefused && (
          <Notice>Full screen is not allowed here. Try your browser’s own menu.</Notice>
        )}
        {offering && atStart && holder.offersEarlier && (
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
      </div>
      <ControlBar
        lesson={lesson}
        scene={scene}
        panel={panel}
        swapped={swapped}
        onChange={update}
        onCommand={obey}
        onPanel={setPanel}
        onSwap={() => setSwapped(!swapped)}
      />
      {blank && (
        <button type="button" class="blackout" onClick={() => setBlank(false)}>
          <span class="visually-hidden">The screen is blank. Bring it back</span>
        </button>
      )}
      {panel === 'dice' && (
        <Dialog title="Choose dice" class="choose-dice" onClose={close}>
          <p>
            {scene.sum && !scene.answered
              ? 'These take the place of the dice on the table.'
              : 'These will be the next throw.'}
          </p>
          <DicePicker
            oneDie={oneDie}
            onPick={(dice) => {
              update(chooseDice(lesson, dice));
              close();
            }}
          />
        </Dialog>
      )}
      {panel === 'settings' && (
        <LessonSettings
          lesson={lesson}
          onApply={update}
          onStartRace={startRace}
          onKeys={() => setPanel('keys')}
          onContinueEarlier={resumeEarlier}
          onClose={close}
        />
      )}
      {panel === 'keys' && (
        <KeysDialog
          letterKeys={letterKeys}
          onLetterKeys={(on) => {
            setLetterKeys(on);
            savedKeyChoice.write({ letterKeys: on });
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
