import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { downloadCsv } from '@lib/platform';
import { openTableFile, type Answer, type Page, type Reading } from '@lib/spreadsheet';
import { Doubts, type Sketch } from './Doubts';
import './spreadsheet.css';

/** Some text, and what the teacher has said about it. */
export interface Pasted<Layout> {
  readonly text: string;
  readonly answer?: Answer<Layout>;
}

/** A longer text would make the box too slow to use. */
const LONGEST_SHOWN = 100_000;

interface Props<Layout extends string> {
  label: string;
  placeholder: string;
  focused?: boolean;
  pasted: Pasted<Layout>;
  reading: Reading<Layout, unknown> | string;
  sketches: Partial<Record<Layout, Sketch>>;
  blank: { name: string; csv(): string };
  onChange(pasted: Pasted<Layout>): void;
  /** What has been read, which is shown above the folded grid or below a question. */
  children?: ComponentChildren;
}

/** Takes a table as text or as a file, and asks about whatever is not plain. */
export function TableField<Layout extends string>(props: Props<Layout>): JSX.Element {
  const { label, placeholder, focused, pasted, reading, sketches, blank, onChange, children } =
    props;
  const [opened, setOpened] = useState<{ file: string; pages: Page[] | string }>();
  const pages = typeof opened?.pages === 'object' ? opened.pages : [];
  const isLong = pasted.text.length > LONGEST_SHOWN;

  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const found = await openTableFile(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
    setOpened({ file: file.name, pages: found });
    if (typeof found !== 'string') onChange({ text: found.length === 1 ? found[0]!.text : '' });
  };

  return (
    <div class="table-field fields">
      <label>
        <span class="field-label">{label}</span>
        <textarea
          rows={3}
          autocomplete="off"
          spellcheck={false}
          data-focus={focused}
          placeholder={isLong ? 'This is too long to show here. Typing replaces it.' : placeholder}
          value={isLong ? '' : pasted.text}
          onInput={({ currentTarget }) => {
            setOpened(undefined);
            onChange({ text: currentTarget.value });
          }}
        />
      </label>
      <div class="button-row">
        <label class="button table-file">
          Open a CSV or Excel file
          <input
            type="file"
            class="visually-hidden"
            onChange={(event) => open(event.currentTarget)}
          />
        </label>
        <button
          type="button"
          class="text-button"
          data-once
          onClick={() => downloadCsv(blank.name, blank.csv())}
        >
          Get a blank sheet
        </button>
      </div>
      <p class="field-error" role="alert">
        {typeof opened?.pages === 'string'
          ? `${opened.file}: ${opened.pages}`
          : typeof reading === 'string' && reading}
      </p>
      {pages.length > 1 && (
        <Choice
          label="Which sheet of the workbook?"
          options={pages.map(({ name }) => name)}
          value={pages.find(({ text }) => text === pasted.text)?.name}
          onChange={(name) => onChange({ text: pages.find((page) => page.name === name)!.text })}
        />
      )}
      {typeof reading !== 'string' && reading.sheet.rows.length > 0 && (
        <Doubts
          reading={reading}
          sketches={sketches}
          answer={pasted.answer ?? {}}
          onAnswer={(answer) => onChange({ ...pasted, answer })}
        >
          {children}
        </Doubts>
      )}
    </div>
  );
}
