import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { numbersFrom, RULE_LIMITS, sameKit, type DieFaces, type Kit } from '@lib/rules';
import { DIE_NAMES, NAMED_DICE, nameOfDie, readTypedFaces } from '@lib/text';
import { Choice } from './Choice';

const OWN = 'Your own faces';

interface Props {
  kit: Kit;
  onChange(kit: Kit): void;
}

/** One to three dice, each of a named kind or with typed faces. */
export function KitFields({ kit, onChange }: Props): JSX.Element {
  const withCount = (count: number): Kit =>
    numbersFrom(0, count - 1).map((which) => kit[which] ?? kit.at(-1)!);
  return (
    <div class="kit-fields">
      <Choice
        label="How many dice"
        options={numbersFrom(RULE_LIMITS.dice.min, RULE_LIMITS.dice.max)}
        value={kit.length}
        onChange={(count) => onChange(withCount(count))}
      />
      {kit.map((die, which) => (
        <DieField
          key={which}
          name={DIE_NAMES[which]!}
          die={die}
          onChange={(faces) => onChange(kit.map((old, each) => (each === which ? faces : old)))}
        />
      ))}
    </div>
  );
}

interface DieProps {
  name: string;
  die: DieFaces;
  onChange(die: DieFaces): void;
}

/** What is typed stays on screen, and only good faces are passed on. */
function DieField({ name, die, onChange }: DieProps): JSX.Element {
  const id = `field-${name.toLowerCase().replace(' ', '-')}`;
  const [draft, setDraft] = useState<{ text: string; over: DieFaces }>();
  const typed = draft && sameKit([draft.over], [die]) ? draft.text : undefined;
  const kind = (typed === undefined && nameOfDie(die)) || OWN;
  const text = typed ?? die.join(' ');
  const reading = readTypedFaces(text);

  const type = (text: string): void => {
    const faces = readTypedFaces(text);
    setDraft({ text, over: typeof faces === 'string' ? die : faces });
    if (typeof faces !== 'string') onChange(faces);
  };
  const choose = (kind: string): void => {
    setDraft(kind === OWN ? { text, over: die } : undefined);
    if (kind !== OWN) onChange(NAMED_DICE[kind]!);
  };

  return (
    <div class={kind === OWN ? 'own-faces' : undefined}>
      <label class="field-label" for={id}>
        {name}
      </label>
      <select
        id={id}
        autocomplete="off"
        value={kind}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {[...Object.keys(NAMED_DICE), OWN].map((each) => (
          <option key={each} value={each}>
            {each}
          </option>
        ))}
      </select>
      {kind === OWN && (
        <>
          <input
            type="text"
            autocomplete="off"
            aria-label={`${name}’s faces`}
            aria-invalid={typeof reading === 'string'}
            aria-describedby={`${id}-error`}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
          />
          <p id={`${id}-error`} class="field-error" aria-live="polite">
            {typeof reading === 'string' && `${reading} Until then it stays as ${die.join(' ')}.`}
          </p>
        </>
      )}
    </div>
  );
}
