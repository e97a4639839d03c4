import type { ComponentChildren, JSX, Ref } from 'preact';
import { Dice, UnthrownDice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import type { Settings } from '@lib/engine';
import { playersOf, seatNames, type TableView } from '@lib/game';
import { kitOf } from '@lib/rules';
import { SeatView } from './SeatView';
import { StatusLine } from './StatusLine';
import './table.css';

interface Props {
  view: TableView;
  settings: Settings;
  /** The page and the stage each lay it out in their own way. */
  class: string;
  tumbling: boolean;
  felt?: Ref<HTMLDivElement>;
  /** Shows the total of dice that have not yet been ruled on. */
  added?: boolean;
  /** What goes below the dice. */
  children: ComponentChildren;
}

/** The felt, with everyone's clock and the dice. */
export function Table({ view, settings, tumbling, added, children, ...props }: Props): JSX.Element {
  const { shown, actual, thrown, question } = view;
  const { rules } = shown;
  const revealed = shown === actual;
  const move = revealed && thrown?.type === 'move' ? thrown : undefined;
  // With a third die, it is the dice that counted that are worth adding, not all of them.
  const two = kitOf(rules).length === 2 && !rules.run;
  const sum = two ? revealed || added : !rules.run && move?.reading.kind === 'total';

  return (
    <div ref={props.felt} class={`felt ${props.class}`}>
      <StatusLine
        state={shown}
        players={playersOf(settings.seats)}
        claiming={question?.kind === 'claim'}
      />
      <div class="table-seats">
        {seatNames(settings.seats).map((name, seat) => (
          <SeatView key={seat} state={shown} seat={seat} name={name} settings={settings} />
        ))}
      </div>
      <div class="table-dice">
        {thrown ? (
          <Dice
            key={actual.throws}
            dice={thrown.dice}
            rules={rules}
            counted={rules.run ? undefined : move?.reading.counted}
            class={tumbling ? 'tumbling' : undefined}
          />
        ) : (
          <UnthrownDice rules={rules} />
        )}
        <p>
          {thrown && sum && (
            <Equation dice={thrown.dice} counted={two ? undefined : move?.reading.counted} />
          )}
        </p>
      </div>
      {children}
    </div>
  );
}
