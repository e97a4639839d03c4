import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { Notice } from '@components/ui/Notice';
import { canFillScreen, keepScreenAwake, platformWords, toggleFullScreen } from '@lib/platform';
import { savedKeyChoice, type ButtonTool, type Tool } from '@lib/stage';
import { ToolControl } from './ToolControl';
import { useClicker } from './use-clicker';
import { useKeys, type Command } from './use-keys';
import { useScreenSize } from './use-screen-size';
import { steadyTouches } from './whiteboard';
import { StageDialog } from './StageDialog';
import './controls.css';
import './stage.css';

const MOST_IN_THE_BAR = 3;

interface Props {
  /** What the next press will do. Undefined at the end. */
  forward?: string;
  canGoBack: boolean;
  onStep(forward: boolean): void;
  tools?: readonly Tool[];
  /** Messages, between the screen and the controls. */
  notices?: ComponentChildren;
  /** For a stage that covers a page: the way back to it. */
  onExit?(): void;
  /** Classes for the whole projector, with its dialogs. */
  class?: string;
  children: ComponentChildren;
}

/** A projector view: one screenful that scales as a whole, and is stepped through by a clicker. */
export function Stage(props: Props): JSX.Element {
  const { forward, canGoBack, onStep, tools = [], notices, onExit, children } = props;
  const [panel, setPanel] = useState<'more' | 'keys'>();
  const choices = tools.filter(
    (tool): tool is ButtonTool => 'onPress' in tool && !!tool.byClicker && !tool.off,
  );
  const { clicker, press, carryOn } = useClicker(
    { forward: !!forward, back: canGoBack },
    choices,
    onStep,
  );
  const { blank, pointing } = clicker;
  const [letterKeys, setLetterKeys] = useState(true);
  const [fullScreenRefused, setFullScreenRefused] = useState(false);
  const [canFill, setCanFill] = useState(false);
  const [awake, setAwake] = useState(true);
  const holder = useScreenSize();
  const dialog = pointing === undefined ? panel : 'choices';
  const close = (): void => {
    setPanel(undefined);
    carryOn();
  };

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
    else if (command !== 'keys') press(command);
    else if (blank || pointing !== undefined) carryOn();
    else setPanel('keys');
  };
  useKeys(obey, letterKeys);

  const crowded = tools.filter(({ folded }) => !folded).length >= MOST_IN_THE_BAR;
  const all: Tool[] = [
    ...tools,
    ...(canFill ? [{ label: 'Full screen', folded: crowded, onPress: fillScreen }] : []),
    { label: 'Keys', folded: true, onPress: () => setPanel('keys') },
  ];

  return (
    <div class={`projector ${props.class ?? ''}${blank ? ' blank' : ''}`}>
      <div ref={holder} class="stage-holder">
        <div class="stage">{children}</div>
      </div>
      <div class="stage-notices">
        {notices}
        {dialog && (
          <StageDialog
            panel={dialog}
            tools={all}
            advice={awake ? undefined : platformWords.screenMaySleep}
            choices={choices}
            pointing={pointing ?? 0}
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
        {fullScreenRefused && (
          <Notice>Full screen is not allowed here. Try your browser’s own menu.</Notice>
        )}
      </div>
      <div class="control-bar" role="group" aria-label="Teacher’s controls">
        <button
          type="button"
          class="button"
          aria-disabled={!canGoBack}
          onClick={() => onStep(false)}
        >
          <Icon name="left" /> Back
        </button>
        <button type="button" class="button" onClick={() => setPanel('more')}>
          More
        </button>
        <span class="bar-tools">
          {panel !== 'more' &&
            all.map((tool) => !tool.folded && <ToolControl key={tool.label} tool={tool} />)}
        </span>
        {onExit && <ToolControl tool={{ label: 'Leave', onPress: onExit }} />}
        <button
          type="button"
          class="button primary"
          aria-disabled={!forward}
          onClick={() => onStep(true)}
        >
          {forward ?? 'Finished'} <Icon name="right" />
        </button>
      </div>
      {blank && (
        <button type="button" class="blackout" onClick={carryOn}>
          {choices.length > 0 && (
            <span class="blank-hint" aria-hidden="true">
              Forward carries on. Back shows choices.
            </span>
          )}
          <span class="visually-hidden">The screen is blank. Bring it back</span>
        </button>
      )}
    </div>
  );
}
