import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Illustration } from '@components/illustration/Illustration';
import { Sample } from '@components/sums/Sample';
import { Dialog } from '@components/ui/Dialog';
import { describeIllustration, readIllustration } from '@lib/illustration';
import { KIND_GROUPS, type Kind } from '@lib/own-lessons';
import { numbersFrom } from '@lib/rules';
import { Menu } from './fields';
import '@components/sums/sum.css';
import './choosers.css';

function Small({ picture }: { picture: string }): JSX.Element {
  return (
    <span class="own-small" aria-hidden="true">
      {readIllustration(picture) && <Illustration picture={picture} least={[240, 160]} />}
    </span>
  );
}

export function KindDialog({
  title,
  onChoose,
  onClose,
}: {
  title: string;
  onChoose(kind: Kind): void;
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog title={title} class="own-kind-dialog" onClose={onClose}>
      {KIND_GROUPS.map(({ name, kinds }) => (
        <section key={name} class="own-kinds">
          <h3>{name}</h3>
          <div class="own-tiles">
            {kinds.map((kind) => (
              <button
                key={kind.activity}
                type="button"
                class="own-tile"
                onClick={() => {
                  onChoose(kind);
                  onClose();
                }}
              >
                <Small picture={kind.picture} />
                <strong>{kind.name}</strong> <span class="note">{kind.about}</span>
              </button>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

interface SamplesProps {
  id: string;
  label: string;
  value: string;
  /** The sample that stands for no setting. */
  usual: string;
  options: readonly (readonly [value: string, name: string])[];
  onChange(value: string): void;
}

/** The ways to draw a sum or its dice, each shown in small. */
export function Samples({ id, label, value, usual, options, onChange }: SamplesProps): JSX.Element {
  return (
    <fieldset class="own-samples">
      <legend class="field-label">{label}</legend>
      <div class="own-tiles">
        {options.map(([each, name]) => (
          <label key={each}>
            <input
              type="radio"
              class="covering"
              name={id}
              autocomplete="off"
              checked={(each || usual) === (value || usual)}
              onChange={() => onChange(each)}
            />
            <span class="own-tile">
              <span class="own-small" aria-hidden="true">
                <Sample name={each || usual} />
              </span>
              {name}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Those that these numbers do not suit are left out. */
function picturesOf(first: number, second: number): string[] {
  const [both, total, gap] = [`${first}.${second}`, first + second, 10 - first];
  return [
    ...[`dice:${both}`, `throw:${both}`, 'throw:?.?', `cup:${first},dice:_.${second}`],
    ...[`frame:${first}/frame:0.${second}`, `frame:${both}`, `frame:${first}.0.${gap}`],
    `frame:${first}.${gap}/frame:0.${second - gap}.${gap}`,
    ...[
      `rows:${both}`,
      `line:${both}`,
      `fingers:${first}`,
      `counters:${first}`,
      `cup:?/counters:${first}`,
    ],
    ...[`cards:${both}`, `write:${both}.?`, `write:${first}.?.${total}`, `say:${total}`, 'say:?'],
    ...[`clock:${first}`, 'sheet,pencil', 'tablet', 'sheet,arrow,home'],
  ].filter((picture) => readIllustration(picture));
}

const NUMBERS = numbersFrom(0, 10).map((each) => [String(each), String(each)] as const);

interface PictureProps {
  label: string;
  value: string;
  /** The numbers to draw at first. */
  sum?: readonly number[];
  onChange(picture: string): void;
}

/** A slide's picture, which opens the others to choose from. */
export function PictureField({ label, value, sum = [5, 3], onChange }: PictureProps): JSX.Element {
  const [numbers, setNumbers] = useState<readonly number[]>();
  const [first = 0, second = 0] = numbers ?? [];
  const choose = (picture: string): void => {
    onChange(picture);
    setNumbers(undefined);
  };
  return (
    <div class="own-picture">
      <button type="button" class="own-tile" onClick={() => setNumbers(sum)}>
        <Small picture={value} />
        {value ? label : `${label}: none`}
      </button>
      {numbers && (
        <Dialog title="Choose a picture" onClose={() => setNumbers(undefined)}>
          <div class="fields">
            <div class="own-row">
              <Menu
                label="First number"
                value={String(first)}
                options={NUMBERS}
                onChange={(each) => setNumbers([Number(each), second])}
              />
              <Menu
                label="Second number"
                value={String(second)}
                options={NUMBERS}
                onChange={(each) => setNumbers([first, Number(each)])}
              />
            </div>
            <div class="own-tiles">
              {[...new Set(picturesOf(first, second))].map((picture) => (
                <button
                  key={picture}
                  type="button"
                  class="own-tile"
                  aria-label={describeIllustration(readIllustration(picture)!)}
                  onClick={() => choose(picture)}
                >
                  <Small picture={picture} />
                </button>
              ))}
              <button type="button" class="own-tile" onClick={() => choose('')}>
                No picture
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
