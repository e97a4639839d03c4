import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { Notice } from '@components/ui/Notice';
import { canFillScreen, keepScreenAwake, platformWords, toggleFullScreen } from '@lib/platform';
import { savedKeyChoice, stageWords as words, type Tool, type Way } from '@lib/stage';
import { Choices } from './Choices';
import { KeysDialog } from './KeysDialog';
import { MoreDialog } from './MoreDialog';
import { Screen } from './Screen';
import { ToolControl } from './ToolControl';
import { useClicker, type Choosing } from './use-clicker';
import { useKeys, type Command } from './use-keys';
import { steadyTouches } from './whiteboard';
import './controls.css';

const MOST_IN_THE_BAR = 3;

/** What another window needs in order to follow the stage, and to work it. */
export interface Controls {
  readonly blank: boolean;
  readonly choosing?: Choosing;
  obey(command: Command): void;
  /** Presses the tool with this label, or takes one of its options. */
  use(label: string, option?: number): void;
}

export interface StageOptions {
  /** Messages, between the screen and the controls. */
  notices?: ComponentChildren;
  /** For a lesson: its place, shown in the bar. The blank button then shows the choices at once. */
  progress?: ComponentChildren;
  /** Called after every drawing. */
  onShown?(controls: Controls): void;
  /** For a stage that covers a page: the way back to it. */
  onExit?(): void;
}

interface Props extends StageOptions {
  /** What the next press will do. Undefined at the end. */
  forward?: string;
  canGoBack: boolean;
  onStep(way: Way): void;
  tools: readonly Tool[];
  Sample?: ComponentType<{ name: string }>;
  /** Classes for the whole projector, with its dialogs. */
  class: string;
  children: ComponentChildren;
}

/** A projector view: one screenful that scales as a whole, and is stepped through by a clicker. */
export function Stage(props: Props): JSX.Element {
  const { forward, canGoBack, onStep, tools, notices, progress, onExit, children } = props;
  const [panel, setPanel] = useState<'more' | 'keys'>();
  const choicesOnBlank = !!progress;
  const canGo = { forward: !!forward, back: canGoBack };
  const clicker = useClicker({ canGo, choicesOnBlank }, tools, onStep);
  const { blank, choosing, carryOn } = clicker;
  const [letterKeys, setLetterKeys] = useState(true);
  const [fullScreenRefused, setFullScreenRefused] = useState(false);
  const [canFill, setCanFill] = useState(false);
  const [awake, setAwake] = useState(true);
  const close = (): void => setPanel(undefined);

  useEffect(steadyTouches, []);
  useEffect(() => keepScreenAwake(setAwake), []);
  useEffect(() => setCanFill(canFillScreen()), []);
  useEffect(() => setLetterKeys(savedKeyChoice.read()?.letterKeys ?? true), []);

  const fillScreen = (): void =>
    void toggleFullScreen().then((done) => setFullScreenRefused(!done));
  const obey = (command: Command): void => {
    const asking = document.querySelector('dialog[open]:not(.clicker-choices)');
    if (asking) return void (command === 'back' && asking.dispatchEvent(new Event('cancel')));
    if (command === 'fullScreen') fillScreen();
    else if (command !== 'keys') clicker.press(command);
    else if (blank || choosing) carryOn();
    else setPanel('keys');
  };
  useKeys(obey, letterKeys);
  const use = (label: string, option: number = 0): void => {
    const tool = tools.find((each) => each.label === label);
    carryOn();
    if (tool && 'options' in tool) tool.onChoose(option);
    else if (!tool?.off) tool?.onPress();
  };
  useLayoutEffect(() => props.onShown?.({ blank, choosing, obey, use }));

  // A lesson's bar has its place to show, and offers the whole screen only before it begins.
  const crowded = progress
    ? canGoBack
    : tools.filter(({ folded }) => !folded).length >= MOST_IN_THE_BAR;
  const all: Tool[] = [
    ...tools,
    ...(canFill
      ? [
          {
            label: words.fullScreen,
            group: 'screen',
            folded: crowded,
            onPress: fillScreen,
          } as const,
        ]
      : []),
    { label: words.keys.tool, group: 'screen', folded: true, onPress: () => setPanel('keys') },
  ];

  return (
    <div class={`projector ${props.class}${blank ? ' blank' : ''}`}>
      <Screen>{children}</Screen>
      <div class="stage-notices">
        {notices}
        {choosing && <Choices {...choosing} onChoose={clicker.choose} onClose={carryOn} />}
        {panel === 'more' && (
          <MoreDialog
            tools={all}
            Sample={props.Sample}
            advice={awake ? undefined : platformWords.screenMaySleep}
            onClose={close}
          />
        )}
        {panel === 'keys' && (
          <KeysDialog
            choicesOnBlank={choicesOnBlank}
            letterKeys={letterKeys}
            onLetterKeys={(on) => {
              setLetterKeys(on);
              savedKeyChoice.write({ letterKeys: on });
            }}
            onClose={close}
          />
        )}
        {/* Said before the lesson starts, and never in the middle of it. */}
        {!awake && !canGoBack && <Notice>{platformWords.screenMaySleep}</Notice>}
        {fullScreenRefused && <Notice>{words.noFullScreen}</Notice>}
      </div>
      <div class="control-bar" role="group" aria-label={words.controls}>
        <button
          type="button"
          class="button"
          aria-disabled={!canGoBack}
          onClick={() => onStep('back')}
        >
          <Icon name="left" /> {words.back}
        </button>
        <button type="button" class="button" onClick={() => setPanel('more')}>
          {words.more}
        </button>
        {progress}
        <span class="bar-tools">
          {panel !== 'more' &&
            all.map((tool) => !tool.folded && <ToolControl key={tool.label} tool={tool} />)}
        </span>
        {onExit && <ToolControl tool={{ label: words.leave, onPress: onExit }} />}
        <button
          type="button"
          class="button primary"
          aria-disabled={!forward}
          onClick={() => onStep('forward')}
        >
          {forward ?? words.finished} <Icon name="right" />
        </button>
      </div>
      {blank && (
        <button type="button" class="blackout" onClick={carryOn}>
          {clicker.hasChoices && !choosing && (
            <span class="blank-hint" aria-hidden="true">
              {words.blankHint}
            </span>
          )}
          <span class="visually-hidden">{words.blank}</span>
        </button>
      )}
    </div>
  );
}
