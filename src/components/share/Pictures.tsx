import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { downloadBlob } from '@lib/platform';
import { paint } from './paint';
import { words } from './words';

interface Picture {
  readonly name: string;
  readonly canvas: HTMLCanvasElement;
}

function picturesIn(within: Element): Picture[] {
  return [...within.querySelectorAll('[data-picture]')].flatMap((element) => {
    // A chart is not drawn until it has been in view.
    const canvas = !element.querySelector('canvas:not([width])') && paint(element);
    return canvas ? [{ name: element.getAttribute('data-picture')!, canvas }] : [];
  });
}

function save({ name, canvas }: Picture): void {
  const file = name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 10)
    .join('-');
  canvas.toBlob((blob) => blob && downloadBlob(`${file}.png`, blob));
}

/** Each is shown whole, so that where downloads are blocked it can still be copied from its menu. */
export function Pictures({ within }: { within: Element }): JSX.Element | null {
  const [pictures, setPictures] = useState<Picture[]>([]);
  useEffect(() => setPictures(picturesIn(within)), [within]);
  if (pictures.length === 0) return null;
  return (
    <section class="share-pictures">
      <h3>{words.pictures.title}</h3>
      <ul>
        {pictures.map((picture, at) => (
          <li key={at}>
            <div aria-hidden="true" ref={(holder) => holder?.replaceChildren(picture.canvas)} />
            <button
              type="button"
              class="button"
              aria-label={words.pictures.saveNamed(picture.name)}
              onClick={() => save(picture)}
            >
              {words.pictures.save}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
