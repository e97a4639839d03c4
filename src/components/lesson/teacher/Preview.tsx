import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Screen } from '@components/stage/Screen';
import type { Session } from '@lib/lesson';
import type { Scene } from '@lib/stage';
import type { StagedLesson } from '../staged-lesson';

interface Props {
  lesson: StagedLesson;
  session: Session;
  scene: Scene;
}

/** The board in small: drawn at its full size, and scaled down to its place. It cannot be worked. */
export function Preview({ lesson, session, scene }: Props): JSX.Element {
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
      <fieldset disabled class={`projector ${lesson.classOf(scene, session)}`}>
        <Screen>
          <lesson.View scene={scene} state={session} onChange={() => {}} />
        </Screen>
      </fieldset>
    </div>
  );
}
