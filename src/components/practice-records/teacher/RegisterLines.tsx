import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { Icon } from '@components/ui/Icon';
import { badgeOf, LONGEST_NAME, nameOfPupil, nextNumber, type Register } from '@lib/practice';
import {
  answered,
  isInQuestion,
  retyped,
  unclaimed,
  type Draft,
  type Line,
} from '@lib/practice-records';

const NEWCOMER = '';

interface Props {
  register: Register;
  draft: Draft;
  onChange(draft: Draft): void;
}

/** A line for each pupil, to rename or remove, and the ways to add one or bring one back. */
export function RegisterLines({ register, draft, onChange }: Props): JSX.Element {
  const { lines } = draft;
  const list = useRef<HTMLUListElement>(null);
  const justAdded = useRef(false);
  useLayoutEffect(() => {
    if (justAdded.current) list.current!.querySelector<HTMLElement>('li:last-child input')!.focus();
    justAdded.current = false;
  });
  const setLines = (changed: readonly Line[]): void => onChange({ ...draft, lines: changed });
  const name = (id: string): string => nameOfPupil(register, id);
  const gone = unclaimed(register, draft);

  let next = nextNumber(register);
  const row = (line: Line, at: number): JSX.Element => {
    const badge = line.id ? badgeOf(register, line.id) : isInQuestion(line) ? '?' : String(next++);
    return (
      <li key={at}>
        <span class={line.id ? 'number' : 'number new'}>{badge}</span>
        <input
          type="text"
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_NAME}
          aria-label={`Name of pupil ${badge}`}
          value={line.name}
          onInput={({ currentTarget: { value } }) =>
            setLines(lines.map((each) => (each === line ? retyped(register, line, value) : each)))
          }
        />
        <button
          type="button"
          class="button"
          aria-label={`Remove ${line.name || `pupil ${badge}`}`}
          onClick={() => setLines(lines.filter((each) => each !== line))}
        >
          <Icon name="cross" />
        </button>
        {line.maybe && (
          <form>
            <Choice
              label={`Who is ${line.name}?`}
              options={[NEWCOMER, ...line.maybe]}
              value={line.settled ? (line.id ?? NEWCOMER) : undefined}
              name={(id) => (id === NEWCOMER ? 'A new pupil' : `The same child as ${name(id)}`)}
              onChange={(id) => onChange(answered(draft, at, id || undefined))}
            />
          </form>
        )}
      </li>
    );
  };

  return (
    <>
      <ul ref={list} class="lines" aria-label="The register">
        {lines.map(row)}
      </ul>
      <div class="button-row">
        <button
          type="button"
          class="button"
          onClick={() => {
            justAdded.current = true;
            setLines([...lines, { name: '' }]);
          }}
        >
          <Icon name="plus" /> Add a pupil
        </button>
        {gone.map(({ id, name: own }) => (
          <button
            key={id}
            type="button"
            class="text-button"
            onClick={() => setLines([...lines, { id, name: own }])}
          >
            Bring back {name(id)}
          </button>
        ))}
      </div>
    </>
  );
}
