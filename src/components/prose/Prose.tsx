import type { JSX } from 'preact';
import { PageLink } from '@components/ui/PageLink';
import { href } from '@lib/platform';
import { readProse, type Span } from '@lib/text';
import { Throw } from './Throw';

interface Props {
  /** As `readProse` reads it. */
  text: string;
  /** Where its links open. */
  target?: string;
  /** The page's own address. A link within it keeps the query, which would otherwise mean a reload. */
  here?: string;
}

const keepSumsWhole = (text: string): string => text.replace(/(\d) ([+=]) /g, '$1\u00a0$2\u00a0');

function draw(spans: readonly Span[], { target, here }: Props): (JSX.Element | string)[] {
  return spans.map((span, key) => {
    if (span.kind === 'throw') return <Throw key={key} dice={span.dice} />;
    if (span.kind === 'link' && here && href(span.path).startsWith(`${here}#`))
      return (
        <a key={key} href={href(span.path).slice(here.length)}>
          {span.text}
        </a>
      );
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
export function Line(props: Props): JSX.Element {
  return <>{draw(readProse(props.text)[0]!.lines[0]!, props)}</>;
}

/** Paragraphs and lists, with their throws drawn. */
export function Prose(props: Props): JSX.Element {
  return (
    <>
      {readProse(props.text).map(({ list, lines }, at) =>
        list ? (
          <ul key={at}>
            {lines.map((line, point) => (
              <li key={point}>{draw(line, props)}</li>
            ))}
          </ul>
        ) : (
          <p key={at}>{draw(lines[0]!, props)}</p>
        ),
      )}
    </>
  );
}
