import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Screen } from '@components/stage/Screen';
import type { Staged } from '@components/stage/staged';
import type { Scene } from '@lib/stage';
import './preview.css';

interface Props<State> {
  activity: Staged<State>;
  state: State;
  scene: Scene;
}

/** The board in small: drawn at its full size, and scaled down to its place. It cannot be worked. */
export function Preview<State>({ activity, state, scene }: Props<State>): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    const observer = new ResizeObserver(() => {
      const board = element.firstElementChild as HTMLElement;
      const scale = element.clientWidth / board.offsetWidth;
      element.style.setProperty('--scale', String(scale));
      element.style.height = `${board.offsetHeight * scale}px`;
    });
    observer.observe(element.parentElement!);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="preview" aria-hidden="true">
      {/* Disabled, so that its buttons are no stops for the Tab key. */}
      <fieldset disabled class={`projector ${activity.classOf(scene, state)}`}>
        <Screen>
          <activity.View scene={scene} state={state} onChange={() => {}} />
        </Screen>
      </fieldset>
    </div>
  );
}
