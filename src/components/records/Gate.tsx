import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { typedNumber } from '@lib/language';
import { gateSum, practiceWords as words } from '@lib/practice';
import './records.css';

/** A times-table question. There is nothing to remember, and no limit to the tries. */
export function Gate({ onPass }: { onPass(): void }): JSX.Element {
  const [[first, second], setSum] = useState(gateSum);
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  const check = (event: Event): void => {
    event.preventDefault();
    if (typedNumber(typed) === first * second) return onPass();
    setWrong(true);
    setTyped('');
    setSum(gateSum());
  };

  return (
    <form class="gate" onSubmit={check}>
      <label dir="ltr">
        {`${first} × ${second} =`}
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          size={3}
          data-focus
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button class="button primary">{words.gate.goOn}</button>
      <p class="note" role="status">
        {wrong ? words.gate.wrong : words.gate.why}
      </p>
    </form>
  );
}
