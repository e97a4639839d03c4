import type { JSX } from 'preact';
import { LARGEST_TOTAL } from '@lib/addition';
import { practiceWords as words, type Asking } from '@lib/practice';
import { numbersFrom } from '@lib/rules';

interface Props {
  asking?: Asking;
  solved: boolean;
  onGive(value: number): void;
}

/** 0 to 20. A number that has been tried fades; after two, only the answer is left. */
export function Pad({ asking, solved, onGive }: Props): JSX.Element {
  const tried = asking?.tried ?? [];
  const told = tried.length > 1;
  return (
    <div class="pad" dir="ltr" role="group" aria-label={words.yourAnswer}>
      {numbersFrom(0, LARGEST_TOTAL).map((number) => {
        const isAnswer = number === asking?.answer;
        const spent = tried.includes(number) || (told && !isAnswer);
        return (
          <button
            key={number}
            type="button"
            class={
              isAnswer && solved ? 'right' : isAnswer && told ? 'told' : spent ? 'spent' : undefined
            }
            aria-disabled={spent || solved}
            onClick={() => !spent && onGive(number)}
          >
            {number}
          </button>
        );
      })}
    </div>
  );
}
