import type { AnyThrow } from '@lib/rules';

export type Span =
  | { readonly kind: 'text' | 'bold'; readonly text: string }
  | { readonly kind: 'link'; readonly text: string; readonly path: string }
  | { readonly kind: 'throw'; readonly dice: AnyThrow };

/** A paragraph has one line, and a list a line for each point. */
export interface Block {
  readonly list: boolean;
  readonly lines: readonly (readonly Span[])[];
}

const MARKED = /(\*\*.+?\*\*|\[[^\]]+\]\(\/[^)\s]*\)|\[(?:10|\d)(?:, ?(?:10|\d)){0,2}\])/;

function spansOf(line: string): Span[] {
  return line.split(MARKED).flatMap((part, index): Span | [] => {
    if (index % 2 === 0) return part ? { kind: 'text', text: part } : [];
    if (part.startsWith('**')) return { kind: 'bold', text: part.slice(2, -2) };
    const [text, path] = part.slice(1, -1).split('](') as [string, string?];
    return path
      ? { kind: 'link', text, path }
      : { kind: 'throw', dice: text.split(',').map(Number) };
  });
}

/** Paragraphs and "- " lists, with **bold**, [links](/rules/) within the site, and throws as [5,2]. */
export function readProse(prose: string): Block[] {
  return prose
    .trim()
    .split(/\n\s*\n/)
    .map((block) => {
      const list = block.trimStart().startsWith('- ');
      const lines = list ? block.split(/^\s*- /m).slice(1) : [block];
      return { list, lines: lines.map((line) => spansOf(line.trim().replace(/\s*\n\s*/g, ' '))) };
    });
}
