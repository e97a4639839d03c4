import type { JSX } from 'preact';
import { Die } from '@components/dice/Die';
import { PIPS } from '@components/dice/pips';
import { sumWords as words, type ShownDie } from '@lib/sums';
import { nameDie } from '@lib/text';
import { Cloth } from './Cloth';
import type { Counting } from './use-counting';

interface Props {
  die: ShownDie;
  counting: Counting;
}

/** A die whose pips are counted by tapping. A tap takes the nearest, so aim hardly matters. */
export function CountingDie({ die, counting }: Props): JSX.Element {
  const { which, value: face, covered, lit } = die;
  const numeral = die.numeral || !(face! in PIPS);
  const pips = (numeral || covered ? [] : PIPS[face!]!).map(([x, y], pip) => ({
    x,
    y,
    pip,
    number: counting.numberOf(which, pip),
  }));

  const countNearest = (event: JSX.TargetedMouseEvent<HTMLButtonElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const tapX = ((event.clientX - box.left) / box.width) * 100;
    const tapY = ((event.clientY - box.top) / box.height) * 100;
    const left = pips.filter(({ number }) => !number);
    // From a keyboard there is no place to be near, so the pips go in reading order.
    if (event.detail > 0)
      left.sort((a, b) => Math.hypot(a.x - tapX, a.y - tapY) - Math.hypot(b.x - tapX, b.y - tapY));
    if (left[0]) counting.count(which, left[0].pip);
  };

  const name = nameDie(which);
  const named = covered
    ? words.seen.covered(name)
    : face === undefined
      ? words.seen.hidden(name)
      : words.seen[pips.length > 0 ? 'countable' : 'shows'](name, face);

  return (
    <button
      type="button"
      class="counting-die"
      aria-label={named}
      disabled={pips.length === 0}
      onClick={countNearest}
    >
      <Die
        face={covered ? 0 : face}
        which={which}
        numeral={numeral && !covered}
        tone={lit ? 'lit' : undefined}
      />
      <svg class="pip-numbers" viewBox="0 0 100 100" aria-hidden="true">
        {covered && <Cloth />}
        {pips
          .filter(({ number }) => number)
          .map(({ x, y, number }) => (
            <g key={number}>
              <circle cx={x} cy={y} r="11.5" />
              <text x={x} y={y + 5.5}>
                {number}
              </text>
            </g>
          ))}
      </svg>
    </button>
  );
}
