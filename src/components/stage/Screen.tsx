import type { ComponentChildren, JSX } from 'preact';
import { useScreenSize } from './use-screen-size';
import './stage.css';

/** The part of a projector that the class looks at. All that is in it scales with it. */
export function Screen({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div ref={useScreenSize()} class="stage-holder">
      <div class="stage">{children}</div>
    </div>
  );
}
