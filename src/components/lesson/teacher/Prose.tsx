import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { readProse, type Span } from '@lib/lesson';
import { href } from '@lib/platform';
import { STANDARD_RULES } from '@lib/rules';

const keepSumsWhole = (text: string): string => text.replace(/(\d) ([+=]) /g, '$1\u00a0$2\u00a0');

function drawSpan(span: Span, key: number, target?: string): JSX.Element | string {
  if (span.kind === 'throw') return <Dice key={key} dice={span.dice} rules={STANDARD_RULES} />;
  if (span.kind === 'link')
    return (
      <a key={key} href={href(span.path)} target={target}>
        {span.text}
      </a>
    );
  return span.kind === 'bold' ? <strong key={key}>{span.text}</strong> : keepSumsWhole(span.text);
}

/** A plan's prose, with its throws drawn. Its links open in `target`. */
export function Prose({ text, target }: { text: string; target?: string }): JSX.Element {
  const draw = (span: Span, key: number): JSX.Element | string => drawSpan(span, key, target);
  return (
    <>
      {readProse(text).map(({ list, lines }, at) =>
        list ? (
          <ul key={at}>
            {lines.map((line, point) => (
              <li key={point}>{line.map(draw)}</li>
            ))}
          </ul>
        ) : (
          <p key={at}>{lines[0]!.map(draw)}</p>
        ),
      )}
    </>
  );
}
