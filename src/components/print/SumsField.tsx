import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { useSpare } from '@components/ui/use-spare';
import { factList, FAMILIES, additionWords, nameFact, type Family } from '@lib/addition';
import { withPlainFigures } from '@lib/language';
import { factsIn, printWords as words, type Sums } from '@lib/print';

const OWN = 'own';
const SUGGESTED: Sums = {
  facts: [
    [8, 5],
    [7, 6],
  ],
};

/** The lists that "My own list" can start from, which nobody typed. */
const isReadyMade = (facts: Sums['facts']): boolean =>
  [SUGGESTED, ...FAMILIES.map((family) => ({ family }))].some(
    (sums) => String(factsIn(sums)) === String(facts),
  );

interface Props {
  label: string;
  /** What choosing no sums is called. */
  none: string;
  value: Sums;
  /** Both keys are always given, so that each replaces the other in a link. */
  onChange(sums: Sums): void;
}

/** A family of sums, or a typed list. What is typed stays on screen, and only a good list is used. */
export function SumsField({ label, none, value, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const read = (text: string): Sums['facts'] =>
    factList.read(withPlainFigures(text).replace(/[;\n]/g, ','));
  const wrong = typed !== undefined && !read(typed);
  const made = value.facts && !isReadyMade(value.facts) ? factList.write(value.facts) : undefined;
  const own = useSpare('sums', v.string(), made);

  const choose = (choice: string): void => {
    setTyped(undefined);
    const start = own ? read(own) : value.family ? factsIn(value) : SUGGESTED.facts;
    if (choice === OWN) onChange({ family: undefined, facts: start });
    else onChange({ family: (choice as Family) || undefined, facts: undefined });
  };
  const type = (text: string): void => {
    setTyped(text);
    const facts = read(text);
    if (facts) onChange({ family: undefined, facts });
  };

  return (
    <div class="sums-field">
      <label class="field-label" for="sums">
        {label}
      </label>
      <select
        id="sums"
        autocomplete="off"
        value={value.facts ? OWN : (value.family ?? '')}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">{none}</option>
        {FAMILIES.map((family) => (
          <option key={family} value={family}>
            {additionWords.families[family]}
          </option>
        ))}
        <option value={OWN}>{words.sumsField.ownList}</option>
      </select>
      {value.facts && (
        <>
          <input
            type="text"
            dir="ltr"
            aria-label={words.sumsField.list}
            autocomplete="off"
            value={typed ?? value.facts.map(nameFact).join(', ')}
            aria-invalid={wrong}
            aria-describedby="sums-error"
            onInput={(event) => type(event.currentTarget.value)}
          />
          <p id="sums-error" class="field-error" aria-live="polite">
            {wrong && words.sumsField.badList}
          </p>
        </>
      )}
    </div>
  );
}
