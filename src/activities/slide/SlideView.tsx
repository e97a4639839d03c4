import type { JSX } from 'preact';
import { Illustration } from '@components/illustration/Illustration';
import type { ViewProps } from '@components/stage/staged';
import { Announcement } from '@components/sums/Announcement';
import { onBoard } from '@lib/stage';
import type { Slide } from './slide';
import { Timer } from './Timer';
import { words } from './words';
import './slide.css';

/** Past this many characters, a heading is set smaller to keep to its space. */
const LONG = 32;

export function SlideView({ scene, state }: ViewProps<Slide>): JSX.Element {
  const { panels, line, say, timer, started } = state;
  const numbered = panels.length > 1;
  const List = numbered ? 'ol' : 'div';
  const Item = numbered ? 'li' : 'div';
  return (
    <div class={numbered ? 'slide-parts numbered' : 'slide-parts'}>
      <h2 class={scene.headline.length > LONG ? 'lengthy' : undefined} dir="auto">
        {scene.headline}
      </h2>
      <Announcement scene={scene} />
      {timer && started !== undefined && <Timer minutes={timer} started={started} />}
      {panels.length > 0 && (
        <List class="slide-panels">
          {panels.map(({ picture, caption }, at) => (
            <Item key={at}>
              <div class="slide-picture">
                <Illustration picture={picture} least={numbered ? [380, 300] : [620, 320]} />
              </div>
              {numbered && (
                <span class="slide-number" aria-hidden="true">
                  {at + 1}
                </span>
              )}
              {(numbered || caption) && <p dir="auto">{onBoard(caption)}</p>}
            </Item>
          ))}
        </List>
      )}
      {line && (
        <p class="slide-line" dir="auto">
          {onBoard(line)}
        </p>
      )}
      {say && (
        <p class="slide-say" dir="auto">
          {words.quoted(onBoard(say))}
        </p>
      )}
    </div>
  );
}
