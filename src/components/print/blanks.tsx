// The places on a sheet where a pencil goes. An answer page shows the same places, filled in.
import type { ComponentChildren, JSX } from 'preact';
import { CLOCK_NUMBERS, sum } from '@lib/rules';
import { printWords as words, type Place } from '@lib/print';
import './blanks.css';

export function WriteOn({ label }: { label: string }): JSX.Element {
  return <span class="write-on">{label}</span>;
}

export function Box({ children }: { children?: ComponentChildren }): JSX.Element {
  const blank = !children && children !== 0;
  return (
    <span class="answer-box" {...(blank && { role: 'img', 'aria-label': words.drawn.blank })}>
      {children}
    </span>
  );
}

/** The numbers of the clock in a row, to cross off or count along. */
export function NumberTrack(): JSX.Element {
  return (
    <div class="number-track" dir="ltr">
      {CLOCK_NUMBERS.map((number) => (
        <b key={number}>{number}</b>
      ))}
    </div>
  );
}

const PLACES: readonly Place[] = ['first', 'second', 'total'];

interface SentenceProps {
  dice?: readonly number[];
  /** The numbers that are boxes: all three, unless this says otherwise. */
  asks?: readonly Place[];
  answered?: boolean;
}

/** A number sentence with boxes to fill. */
export function Sentence({ dice, asks = PLACES, answered }: SentenceProps): JSX.Element {
  const numbers = dice ? [...dice, sum(dice)] : [];
  const [first, second, total] = PLACES.map((place, index) =>
    asks.includes(place) ? <Box>{answered && numbers[index]}</Box> : <span>{numbers[index]}</span>,
  );
  return (
    <span class="sentence" dir="ltr">
      {first} <span>+</span> {second} <span>=</span> {total}
    </span>
  );
}
