import type { ComponentChildren, JSX } from 'preact';
import { Headline } from '@components/stage/Headline';
import type { Scene } from '@lib/stage';
import { Announcement } from './Announcement';
import './sum.css';

/** The words of a scene, round whatever its activity draws. */
export function DealtView(props: { scene: Scene; children: ComponentChildren }): JSX.Element {
  const { scene, children } = props;
  return (
    <div class="dealt-stage">
      <Headline text={scene.headline} />
      <Announcement scene={scene} />
      <div class="dealt-board">{children}</div>
      <p class="stage-line">{scene.note ?? scene.line}</p>
    </div>
  );
}
