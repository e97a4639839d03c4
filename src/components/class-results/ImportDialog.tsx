import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { afterPause } from '@components/ui/after-pause';
import { Choice } from '@components/ui/Choice';
import { Dialog } from '@components/ui/Dialog';
import { Switch } from '@components/ui/Switch';
import {
  countResults,
  describeLeftOut,
  findRepeats,
  keepRoles,
  namePool,
  proposeLayouts,
  readFileText,
  readLayout,
  type ClassResult,
  type Entry,
  type Layout,
  type Pool,
} from '@lib/class-results';
import { RoleGrid } from './RoleGrid';
import { Sentences } from './Sentences';
import { WhatWasRead } from './WhatWasRead';
import './import.css';

const TYPING_PAUSE = 150;

interface Props {
  pool: Pool;
  /** What the pool holds already. */
  entries: readonly Entry[];
  /** Kept by the parent, so that closing the dialog by accident loses nothing. */
  text: string;
  onText(text: string): void;
  onAdd(results: readonly ClassResult[]): void;
  onClose(): void;
}

/** Shows how typed, pasted or opened text is being read, before any of it is used. */
export function ImportDialog({ pool, entries, text, onText, onAdd, onClose }: Props): JSX.Element {
  const id = 'pasted-results';
  const [read, setRead] = useState<{ text: string; ways: Layout[] | string }>();
  const [chosen, setLayout] = useState<Layout>();
  const [fileProblem, setFileProblem] = useState<string>();
  const [leaving, setLeaving] = useState({ faults: false, repeats: false });

  useEffect(() => {
    const propose = async (): Promise<Layout[] | string> =>
      text.trim() ? proposeLayouts(text, pool) : [];
    return afterPause(TYPING_PAUSE, propose, (ways) => {
      setRead({ text, ways });
      if (typeof ways !== 'string') setLayout((chosen) => chosen && keepRoles(ways, chosen));
    });
  }, [text]);

  const edit = (next: string): void => {
    setFileProblem(undefined);
    setLeaving({ ...leaving, faults: false });
    onText(next);
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const opened = await readFileText(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
    if ('text' in opened) edit(opened.text);
    else setFileProblem(`${file.name}: ${opened.problem}`);
  };

  const [ways, refusal] = typeof read?.ways === 'string' ? [[], read.ways] : [read?.ways ?? []];
  const layout = refusal ? undefined : (chosen ?? (ways[1] ? undefined : ways[0]));
  const reading = useMemo(() => layout && readLayout(layout, pool), [layout]);
  const { results = [], notes = [] } = reading ?? {};
  const leftOut = useMemo(() => (layout ? describeLeftOut(layout) : []), [layout]);
  const problems = [...(reading?.problems.values() ?? [])];
  const repeats = useMemo(() => findRepeats(results, entries), [reading, entries]);
  const wanted = results.filter((result) => !(leaving.repeats && repeats.has(result)));
  const ready =
    read?.text === text && wanted.length > 0 && (problems.length === 0 || leaving.faults);

  return (
    <Dialog
      class="import"
      title={`Add ${namePool(pool)}`}
      onClose={onClose}
      footer={
        <>
          <p aria-live="polite">{reading && `Read ${countResults(pool, wanted)}.`}</p>
          <button
            type="button"
            class="button primary"
            disabled={!ready}
            onClick={() => onAdd(wanted)}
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
              ? 'Each pair’s counts of 2 to 12, each total with its count, or every throw.'
              : 'One number for each wait, with or without names.'}
          </p>
          <textarea
            id={id}
            data-focus
            rows={3}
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
        {ways.length > 1 && (
          <Choice
            label="This could be read in more than one way. Which is right?"
            options={ways.map(({ label }) => label)}
            value={layout?.label}
            onChange={(label) => setLayout(ways.find((way) => way.label === label))}
          />
        )}
        <div aria-live="polite">
          <Sentences
            class="field-error"
            list={[fileProblem ?? [], refusal ?? [], problems].flat()}
          />
          <Sentences class="note" list={[...leftOut, ...notes]} />
          {repeats.size > 0 && (
            <p class="field-error">
              {repeats.size < results.length
                ? `${countResults(pool, [...repeats])} of these`
                : 'These results'}{' '}
              seem to have been added already. Adding them again would count them twice.
            </p>
          )}
        </div>
        {problems.length > 0 && results.length > 0 && (
          <Switch
            label="Leave those out, and add the rest"
            on={leaving.faults}
            onChange={(faults) => setLeaving({ ...leaving, faults })}
          />
        )}
        {repeats.size > 0 && repeats.size < results.length && (
          <Switch
            label="Add only the new ones"
            on={leaving.repeats}
            onChange={(repeats) => setLeaving({ ...leaving, repeats })}
          />
        )}
        {layout && reading && (
          <>
            <p class="note">
              If a column or a row has been misunderstood, change it with its menu.
            </p>
            <div class="import-reading">
              <RoleGrid
                pool={pool}
                layout={layout}
                problems={reading.problems}
                onChange={setLayout}
              />
              <WhatWasRead pool={pool} results={wanted} />
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
