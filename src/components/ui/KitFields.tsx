import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { numbersFrom, LIMITS, sameKit, type DieFaces, type Kit } from '@lib/rules';
import { nameDie, DIE_KINDS, kindOfDie, readTypedFaces, textWords, type DieKind } from '@lib/text';
import { Choice } from './Choice';
import { useNoted } from './use-noted';
import { useSpare } from './use-spare';
import { uiWords as words } from './words';

const dieSchema: v.GenericSchema<unknown, DieFaces> = v.array(v.number());
const kitSchema: v.GenericSchema<unknown, Kit> = v.array(dieSchema);

interface Props {
  kit: Kit;
  onChange(kit: Kit): void;
}

/** One to three dice, each of a named kind or with typed faces. */
export function KitFields({ kit, onChange }: Props): JSX.Element {
  // A die that is taken away comes back as it was.
  const [earlier, setEarlier] = useNoted('spare-dice', kitSchema, []);
  const setCount = (count: number): void => {
    const all = [...kit, ...earlier.slice(kit.length)];
    setEarlier(all);
    onChange(numbersFrom(0, count - 1).map((which) => all[which] ?? all.at(-1)!));
  };
  return (
    <div class="kit-fields">
      <Choice
        label={words.dice.howMany}
        options={numbersFrom(LIMITS.dice.min, LIMITS.dice.max)}
        value={kit.length}
        onChange={setCount}
      />
      {kit.map((die, which) => (
        <DieField
          key={which}
          which={which}
          die={die}
          onChange={(faces) => onChange(kit.map((old, each) => (each === which ? faces : old)))}
        />
      ))}
    </div>
  );
}

interface DieProps {
  which: number;
  die: DieFaces;
  onChange(die: DieFaces): void;
}

/** What is typed stays on screen, and only good faces are passed on. */
function DieField({ which, die, onChange }: DieProps): JSX.Element {
  const [id, name] = [`field-die-${which}`, nameDie(which)];
  const [draft, setDraft] = useState<{ text: string; over: DieFaces }>();
  const typed = draft && sameKit([draft.over], [die]) ? draft.text : undefined;
  const kind = (typed === undefined && kindOfDie(die)) || 'own';
  const text = typed ?? die.join(' ');
  const reading = readTypedFaces(text);
  const own = useSpare(id, dieSchema, kindOfDie(die) ? undefined : die) ?? die;

  const type = (text: string): void => {
    const faces = readTypedFaces(text);
    setDraft({ text, over: typeof faces === 'string' ? die : faces });
    if (typeof faces !== 'string') onChange(faces);
  };
  const choose = (kind: DieKind | 'own'): void => {
    const faces = kind === 'own' ? own : DIE_KINDS[kind];
    setDraft(kind === 'own' ? { text: faces.join(' '), over: faces } : undefined);
    onChange(faces);
  };

  return (
    <div class={kind === 'own' ? 'own-faces' : undefined}>
      <label class="field-label" for={id}>
        {name}
      </label>
      <select
        id={id}
        autocomplete="off"
        value={kind}
        onChange={(event) => choose(event.currentTarget.value as typeof kind)}
      >
        {(Object.keys(DIE_KINDS) as DieKind[]).map((each) => (
          <option key={each} value={each}>
            {textWords.dice.kinds[each]}
          </option>
        ))}
        <option value="own">{words.dice.ownFaces}</option>
      </select>
      {kind === 'own' && (
        <>
          <input
            type="text"
            autocomplete="off"
            aria-label={words.dice.facesOf(name)}
            aria-invalid={typeof reading === 'string'}
            aria-describedby={`${id}-error`}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
          />
          <p id={`${id}-error`} class="field-error" aria-live="polite">
            {typeof reading === 'string' && `${reading} ${words.dice.facesStay(die.join(' '))}`}
          </p>
        </>
      )}
    </div>
  );
}
