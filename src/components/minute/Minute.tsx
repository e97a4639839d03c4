import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { Clock } from '@components/dice/Clock';
import { Dice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import { useNoted } from '@components/ui/use-noted';
import { href } from '@lib/platform';
import { isHit, readThrow, STANDARD_RULES } from '@lib/rules';
import { words } from './words';
import './minute.css';

/** Whether each counts is for `readThrow` to say. */
const THROWS = [
  { name: 'die', need: 1, dice: [4, 1] },
  { name: 'miss', need: 2, dice: [3, 5] },
  { name: 'total', need: 5, dice: [2, 3] },
  { name: 'seven', need: 7, dice: [6, 3] },
  { name: 'twelve', need: 12, dice: [6, 6] },
] as const;

const PLACE = v.object({
  at: v.picklist(THROWS.map((_, at) => at)),
  said: v.optional(v.boolean()),
});

/** The whole game in five throws. At each, the reader says whether it counts. */
export function Minute(): JSX.Element {
  const [{ at, said }, setPlace] = useNoted('minute', PLACE, { at: 0 });
  const { name, need, dice } = THROWS[at]!;
  const reading = readThrow(need, dice, STANDARD_RULES);
  const answered = said !== undefined;
  const gained = answered ? reading.gained : [];
  const last = at === THROWS.length - 1;

  // The pressed button goes, so the focus is handed to the first of those that replace it.
  const actions = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  useLayoutEffect(() => {
    if (pressed.current)
      (actions.current!.firstElementChild as HTMLElement).focus({ preventScroll: true });
    pressed.current = false;
  });
  const button = (label: string, to: v.InferOutput<typeof PLACE>, look = ''): JSX.Element => (
    <button
      key={label}
      type="button"
      class={`button ${look}`}
      onClick={() => {
        pressed.current = true;
        setPlace(to);
      }}
    >
      {label}
    </button>
  );

  return (
    <div class="minute felt">
      <Clock
        name={words.you}
        need={need + gained.length}
        goal={STANDARD_RULES.goal}
        justMade={gained}
      />
      <div class="minute-throw" aria-live="polite">
        <p class="note">{words.place(at + 1, THROWS.length)}</p>
        <Dice
          key={at}
          class={at > 0 ? 'tumbling' : undefined}
          dice={dice}
          rules={STANDARD_RULES}
          counted={answered ? reading.counted : undefined}
        />
        <p class="minute-sum">
          {answered && reading.kind !== 'single' && <Equation dice={dice} />}
        </p>
      </div>
      <p class="minute-words" role="status">
        {answered ? (
          <>
            <strong>{said === isHit(reading) ? words.right : words.wrong}</strong>{' '}
            {words.throws[name].rule}
          </>
        ) : (
          <>
            {words.throws[name].before} <strong>{words.ask(need)}</strong>
          </>
        )}
      </p>
      <div ref={actions} class="minute-actions" role="group" aria-label={words.answers}>
        {!answered && [
          button(words.yes, { at, said: true }),
          button(words.no, { at, said: false }),
        ]}
        {answered && !last && button(words.next, { at: at + 1 }, 'primary')}
        {answered && last && (
          <>
            <a class="button primary" href={href('/play/')}>
              {words.play}
            </a>
            {button(words.again, { at: 0 })}
          </>
        )}
      </div>
    </div>
  );
}
