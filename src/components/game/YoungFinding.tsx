import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Die } from '@components/dice/Die';
import { Icon } from '@components/ui/Icon';
import { hintForPick, judgeTaps, makeNumber, passDice, words } from '@lib/game';
import { nameDie } from '@lib/text';
import type { AskingProps } from './Asking';
import { useArrival } from './use-arrival';

/** The child taps the die that counts, or both to add them, or says that it is not there. */
export function YoungFinding({
  match,
  question: { move, need },
  update,
}: AskingProps): JSX.Element {
  const [tapped, setTapped] = useState<readonly number[]>([]);
  /** The faces of a wrong try. A wrong "Not there" has none. */
  const [slip, setSlip] = useState<readonly number[]>();
  const asked = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => asked.current!.focus({ preventScroll: true }), []);
  const arrival = useArrival();

  const tap = (which: number): void => {
    const next = tapped.includes(which) ? [] : [...tapped, which];
    const faces = next.map((each) => move.dice[each]!);
    const verdict = judgeTaps(faces, need);
    if (verdict === 'made') update(makeNumber(match));
    setTapped(verdict === 'waits' ? next : []);
    setSlip(verdict === 'wrong' ? faces : undefined);
  };
  const pass = (): void => {
    const passed = passDice(match);
    if (passed) update(passed);
    else setSlip([]);
  };
  const hint = slip && (slip.length > 0 ? hintForPick(slip, need) : words.hints.lookAgain(need));

  return (
    <>
      <div class={`table-dice ${arrival}${slip ? ' slipped' : ''}`}>
        <span class="dice">
          {move.dice.map((face, which) => (
            <button
              key={which}
              type="button"
              aria-label={words.answers.die(nameDie(which), face)}
              aria-pressed={tapped.includes(which)}
              onClick={() => tap(which)}
            >
              <Die face={face} which={which} tone={tapped.includes(which) ? 'lit' : undefined} />
            </button>
          ))}
        </span>
      </div>
      <div class={`tray ${arrival}`}>
        <p ref={asked} class={hint ? 'caption long' : 'caption'} tabIndex={-1} aria-live="polite">
          {hint ?? words.young.find(need)}
        </p>
        <button type="button" class="button primary" onClick={pass}>
          <Icon name="cross" /> {words.young.notThere}
        </button>
      </div>
    </>
  );
}
