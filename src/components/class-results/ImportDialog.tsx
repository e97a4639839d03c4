import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { afterPause } from '@components/ui/after-pause';
import { Choice } from '@components/ui/Choice';
import { Dialog } from '@components/ui/Dialog';
import { Switch } from '@components/ui/Switch';
import {
  countResults,
  readFileText,
  readResults,
  type Outcome,
  type Pool,
  type ClassResult,
} from '@lib/class-results';
import { numbersFrom } from '@lib/rules';
import { aNumber, formatNumber } from '@lib/text';
import { ResultsTable } from './ResultsTable';

const TYPING_PAUSE = 150;
const MOST_SENTENCES = 20;
const NOT_LOADED = 'The reader could not be loaded. Copy your text, reload the page and try again.';

interface Props {
  pool: Pool;
  /** Kept by the parent, so that closing the dialog by accident loses nothing. */
  text: string;
  onText(text: string): void;
  onAdd(results: readonly ClassResult[]): void;
  onClose(): void;
}

function Sentences({ list, ...props }: { list: readonly string[]; class: string }): JSX.Element {
  const more = list.length - MOST_SENTENCES;
  return (
    <ul class={props.class} hidden={list.length === 0}>
      {list.slice(0, MOST_SENTENCES).map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
      {more > 0 && <li>There are {formatNumber(more)} more like these.</li>}
    </ul>
  );
}

/** Shows what was read from typed, pasted or opened text, before any of it is used. */
export function ImportDialog({ pool, text, onText, onAdd, onClose }: Props): JSX.Element {
  const id = 'pasted-results';
  const [read, setRead] = useState<{ text: string; outcome?: Outcome }>();
  const [fileProblem, setFileProblem] = useState<string>();
  const [choice, setChoice] = useState<string>();
  const [leavingOut, setLeavingOut] = useState(false);

  useEffect(() => {
    const readText = async (): Promise<Outcome | undefined> =>
      text.trim() ? readResults(text, pool).catch(() => ({ refusal: NOT_LOADED })) : undefined;
    return afterPause(TYPING_PAUSE, readText, (outcome) => setRead({ text, outcome }));
  }, [text]);

  const edit = (next: string): void => {
    setFileProblem(undefined);
    setLeavingOut(false);
    onText(next);
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const opened = await readFileText(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
    setChoice(undefined);
    if ('text' in opened) edit(opened.text);
    else setFileProblem(`${file.name}: ${opened.problem}`);
  };

  const outcome = read?.outcome;
  const { readings = [], question } = outcome && 'readings' in outcome ? outcome : {};
  const reading = question ? readings.find(({ label }) => label === choice) : readings[0];
  const { results = [], problems = [], notes = [] } = reading ?? {};
  const refusal = outcome && 'refusal' in outcome ? [outcome.refusal] : [];
  const ready = read?.text === text && results.length > 0 && (problems.length === 0 || leavingOut);

  return (
    <Dialog
      class="import"
      title={pool === 'totals' ? 'Add totals' : `Add waits for ${aNumber(pool)}`}
      onClose={onClose}
      footer={
        <>
          <p aria-live="polite">{reading && `Read ${countResults(pool, results)}.`}</p>
          <button
            type="button"
            class="button primary"
            disabled={!ready}
            onClick={() => onAdd(results)}
          >
            Add these results
          </button>
        </>
      }
    >
      <div class="fields">
        <div>
          <label class="field-label" htmlFor={id}>
            Type or paste here
          </label>
          <p class="note" id={`${id}-hint`}>
            {pool === 'totals'
              ? 'A line for each pair with their counts of 2 to 12, or a line for each total with its count, or the total of every throw.'
              : 'One number for each wait, with or without names.'}
          </p>
          <textarea
            id={id}
            data-focus
            rows={5}
            spellcheck={false}
            aria-describedby={`${id}-hint`}
            placeholder={pool === 'totals' ? 'Foxes 1 2 4 3 5 7 4 5 2 2 1' : 'Foxes 14\nOwls 52'}
            value={text}
            onInput={(event) => edit(event.currentTarget.value)}
          />
        </div>
        <label class="import-file">
          Or open a CSV file
          <input
            type="file"
            accept=".csv,.tsv,.txt,text/*"
            onChange={(event) => open(event.currentTarget)}
          />
        </label>
        {question && (
          <Choice
            label={question}
            options={numbersFrom(0, readings.length - 1)}
            name={(index) => readings[index]!.label}
            value={reading && readings.indexOf(reading)}
            onChange={(index) => setChoice(readings[index]!.label)}
          />
        )}
        <div aria-live="polite">
          <Sentences
            class="field-error"
            list={[...(fileProblem ? [fileProblem] : []), ...refusal, ...problems]}
          />
          <Sentences class="note" list={notes} />
        </div>
        {problems.length > 0 && results.length > 0 && (
          <Switch
            label="Leave those out, and add the rest"
            on={leavingOut}
            onChange={setLeavingOut}
          />
        )}
        {results.length > 0 && <ResultsTable label="What was read" pool={pool} results={results} />}
      </div>
    </Dialog>
  );
}
