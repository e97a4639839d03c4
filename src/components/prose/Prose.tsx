import type { JSX } from 'preact';
import { PageLink } from '@components/ui/PageLink';
import { readProse, type Span } from '@lib/text';
import { Throw } from './Throw';

interface Props {
  /** As `readProse` reads it. */
  text: string;
  /** Where its links open. */
  target?: string;
}

const keepSumsWhole = (text: string): string => text.replace(/(\d) ([+=]) /g, '$1\u00a0$2\u00a0');

function draw(spans: readonly Span[], target?: string): (JSX.Element | string)[] {
  return spans.map((span, key) => {
    if (span.kind === 'throw') return <Throw key={key} dice={span.dice} />;
    if (span.kind === 'link')
      return (
        <PageLink key={key} path={span.path} target={target}>
          {span.text}
        </PageLink>
      );
    return span.kind === 'bold' ? <strong key={key}>{span.text}</strong> : keepSumsWhole(span.text);
  });
}

/** One line of prose, for an element that the caller supplies. */
export function Line({ text }: { text: string }): JSX.Element {
  return <>{draw(readProse(text)[0]!.lines[0]!)}</>;
}

/** Paragraphs and lists, with their throws drawn. */
export function Prose({ text, target }: Props): JSX.Element {
  return (
    <>
      {readProse(text).map(({ list, lines }, at) =>
        list ? (
          <ul key={at}>
            {lines.map((line, point) => (
              <li key={point}>{draw(line, target)}</li>
            ))}
          </ul>
        ) : (
          <p key={at}>{draw(lines[0]!, target)}</p>
        ),
      )}
    </>
  );
}
