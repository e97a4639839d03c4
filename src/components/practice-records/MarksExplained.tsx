import type { JSX } from 'preact';
import type { Markup } from '@lib/language';
import { href } from '@lib/platform';
import { pageWords } from './words';

const bold: Markup = (text) => <strong>{text}</strong>;

/** What the map's marks mean, for the teacher's page and the family's. */
export function MarksExplained(): JSX.Element {
  const { firstTry, known, gettingThere, shaky } = pageWords.page;
  return (
    <>
      <p>
        {firstTry((text) => (
          <a href={href('/practise/')}>{text}</a>
        ))}
      </p>
      <ul>
        <li>{known(bold)}</li>
        <li>{gettingThere(bold)}</li>
        <li>{shaky(bold)}</li>
      </ul>
    </>
  );
}
