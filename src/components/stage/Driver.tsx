import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LinkState } from '@components/ui/use-linked';
import { speak } from '@lib/platform';
import { spokenWords, thenTool, type Scene, type Tool, type Way } from '@lib/stage';
import { Stage, type StageOptions } from './Stage';
import type { Staged } from './staged';

interface Props<State, Shown extends Scene> extends StageOptions {
  activity: Staged<State, Shown>;
  run: Pick<LinkState<State>, 'state' | 'latest' | 'set'>;
  /** The page's own, after the activity's. */
  tools?: readonly Tool[];
  /** For the screen, unless the scene has one of its own. */
  note?: string;
  /** Each step's words are spoken. */
  aloud?: boolean;
}

/** Puts any activity on the stage, and works it by clicker, keys and touch. */
export function Driver<State, Shown extends Scene>(props: Props<State, Shown>): JSX.Element {
  const { activity, run, tools = [], notices, note, aloud, ...options } = props;
  const { View, Panel } = activity;
  const { state, latest } = run;
  const [panel, setPanel] = useState<string>();
  const scene = useMemo(() => activity.scene(state), [activity, state]);
  const close = (): void => setPanel(undefined);

  const goOn = (next: State): void => {
    const said = (): string => spokenWords(activity.scene(latest()));
    const before = aloud && said();
    run.set(next);
    // Straight from the press, because Safari drops speech that starts any later.
    if (aloud && said() !== before) speak(said());
  };
  const step = (way: Way): void => {
    const next = activity.step(latest(), way);
    if (next === undefined) return;
    const wanted = way === 'forward' ? activity.waitsFor?.(latest()) : undefined;
    setPanel(wanted);
    if (!wanted) goOn(next);
  };
  const own = activity
    .tools(state)
    .map((tool) =>
      'opens' in tool ? { ...tool, onPress: () => setPanel(tool.opens) } : thenTool(tool, goOn),
    );

  return (
    <Stage
      class={activity.classOf(scene, state)}
      forward={scene.forward}
      canGoBack={activity.step(state, 'back') !== undefined}
      onStep={step}
      Sample={activity.Sample}
      tools={[...own, ...tools]}
      notices={
        <>
          {notices}
          {panel && Panel && <Panel name={panel} state={state} onChange={goOn} onClose={close} />}
        </>
      }
      {...options}
    >
      <View
        scene={note ? { ...scene, note: scene.note ?? note } : scene}
        state={state}
        onChange={goOn}
        onOpen={setPanel}
      />
    </Stage>
  );
}
