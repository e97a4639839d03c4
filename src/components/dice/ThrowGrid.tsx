import type { ComponentChildren, JSX } from 'preact';
import { ALL_THROWS, FACES, indexOfThrow, TOTALS, type Throw } from '@lib/rules';
import { Dice } from './Dice';
import { Die } from './Die';
import { moveInGrid, moveInStacks } from './grid-keys';

export interface Cell {
  /** What a screen reader says. */
  name: string;
  tone: 'plain' | 'miss' | 'single' | 'total' | 'doubleStep';
  caption?: ComponentChildren;
  hideDice?: boolean;
}

interface Props {
  label: string;
  describe(dice: Throw): Cell;
  selected?: Throw;
  /** A cell was clicked, or Enter or Space pressed on it. Without this the grid is a picture. */
  onChoose?(dice: Throw): void;
  /** The arrow keys moved to a cell. */
  onMove?(dice: Throw): void;
  /** Slides the throws into stacks by total. */
  stacked?: boolean;
}

/** The 36 throws: a row for each face of the blue die, a column for each of the amber. */
export function ThrowGrid(props: Props): JSX.Element {
  const { label, describe, selected, onChoose, onMove, stacked } = props;
  const selectedIndex = selected && indexOfThrow(selected);

  const behaviour = (dice: Throw, name: string): JSX.HTMLAttributes<HTMLDivElement> => ({
    role: 'gridcell',
    'aria-label': name,
    'aria-selected': indexOfThrow(dice) === selectedIndex,
    tabIndex: indexOfThrow(dice) === (selectedIndex ?? 0) ? 0 : -1,
    onClick: () => onChoose?.(dice),
    onKeyDown(event) {
      const target = (stacked ? moveInStacks : moveInGrid)(event, dice);
      if (target) {
        const cells = event.currentTarget.closest('[role=grid]')!.querySelectorAll('.cell');
        (cells[indexOfThrow(target)] as HTMLElement).focus();
        onMove?.(target);
      } else if (event.key === 'Enter' || event.key === ' ') onChoose?.(dice);
      else return;
      event.preventDefault();
    },
  });

  const cell = (dice: Throw): JSX.Element => {
    const { name, tone, caption, hideDice } = describe(dice);
    const chosen = indexOfThrow(dice) === selectedIndex ? ' chosen' : '';
    return (
      <div key={dice[1]} class={`cell ${tone}${chosen}`} {...(onChoose && behaviour(dice, name))}>
        {!hideDice && <Dice dice={dice} decorative />}
        {caption !== undefined && <span class="caption">{caption}</span>}
      </div>
    );
  };

  return (
    <div class={stacked ? 'throw-grid stacked' : 'throw-grid'}>
      <div class="board">
        {([0, 1] as const).map((which) => (
          <div key={which} class={which ? 'column-heads' : 'row-heads'}>
            {FACES.map((face) => (
              <Die key={face} face={face} which={which} />
            ))}
          </div>
        ))}
        <div class="cells" role={onChoose ? 'grid' : 'img'} aria-label={label}>
          {FACES.map((first) => (
            <div key={first} role={onChoose && 'row'}>
              {ALL_THROWS.filter((dice) => dice[0] === first).map(cell)}
            </div>
          ))}
        </div>
        <div class="stack-totals" aria-hidden="true">
          {TOTALS.map((total) => (
            <span key={total}>{total}</span>
          ))}
        </div>
      </div>
    </div>
  );
}
