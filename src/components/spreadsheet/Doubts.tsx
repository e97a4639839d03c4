import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import type { Answer, Reading } from '@lib/spreadsheet';
import { formatNumber } from '@lib/language';
import { TickGrid } from './TickGrid';

/** A layout's name, and a few cells that show it. Those that start with `#` are headings. */
export interface Sketch {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

const MOST_DOUBTS = 6;

interface Props<Layout extends string> {
  reading: Reading<Layout, unknown>;
  sketches: Partial<Record<Layout, Sketch>>;
  answer: Answer<Layout>;
  onAnswer(answer: Answer<Layout>): void;
  children: ComponentChildren;
}

function Picture({ rows }: Sketch): JSX.Element {
  return (
    <span class="layout-picture" aria-hidden="true">
      {rows.map((cells, row) => (
        <span key={row}>
          {cells.map((cell, at) =>
            cell.startsWith('#') ? <b key={at}>{cell.slice(1)}</b> : <span key={at}>{cell}</span>,
          )}
        </span>
      ))}
    </span>
  );
}

/** The layouts as pictures, the doubts, and the grid to tick. A plain sheet has them folded away. */
export function Doubts<Layout extends string>(props: Props<Layout>): JSX.Element {
  const { reading, sketches, answer, onAnswer, children } = props;
  const { ticks, declared, doubts, question } = reading;
  const [unfolded, setUnfolded] = useState(false);
  const isPlain = !question && Object.keys(answer).length === 0;
  if (isPlain && !unfolded) {
    return (
      <>
        {children}
        <button type="button" class="text-button" onClick={() => setUnfolded(true)}>
          Change how it is read
        </button>
      </>
    );
  }

  const pictures = (
    <fieldset class="layouts">
      <legend class="field-label">
        {ticks ? 'It is laid out like this' : 'Which is your sheet most like?'}
      </legend>
      <div class="choice-options">
        {(Object.entries(sketches) as [Layout, Sketch][]).map(([layout, sketch]) => (
          <label key={layout}>
            <input
              type="radio"
              class="covering"
              name="layout"
              checked={layout === ticks?.layout}
              onChange={() => onAnswer({ layout, turned: answer.turned })}
            />
            <span class="button">
              <Picture {...sketch} />
              {sketch.name}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );

  return (
    <>
      {!declared && pictures}
      {doubts.length > 0 && (
        <ul class="doubts" aria-label="To check">
          {doubts.slice(0, MOST_DOUBTS).map(({ text }, at) => (
            <li key={at}>{text}</li>
          ))}
          {doubts.length > MOST_DOUBTS && (
            <li>There are {formatNumber(doubts.length - MOST_DOUBTS)} more, marked below.</li>
          )}
        </ul>
      )}
      <TickGrid
        reading={reading}
        onTick={(side, at, on) =>
          onAnswer({ ...answer, confirmed: false, [side]: { ...answer[side], [at]: on } })
        }
      />
      {ticks && children}
      {doubts.length > 0 && (
        <div class="button-row">
          <button
            type="button"
            class={question ? 'button primary' : 'button'}
            aria-disabled={!question}
            onClick={() => onAnswer({ ...answer, confirmed: true })}
          >
            {!question && <Icon name="tick" />} The ticks are right
          </button>
          <span class="note">Only what is ticked, and can be read, is used.</span>
        </div>
      )}
      {declared && pictures}
      <button
        type="button"
        class="text-button"
        onClick={() => onAnswer({ turned: !answer.turned })}
      >
        Swap rows and columns
      </button>
    </>
  );
}
