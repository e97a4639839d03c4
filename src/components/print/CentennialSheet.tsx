import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { Run } from '@components/dice/Run';
import { Icon } from '@components/ui/Icon';
import { currentDirection } from '@lib/language';
import { printWords } from '@lib/print';
import { CENTENNIAL_RULES, needAt, placesOn, readThrow } from '@lib/rules';
import { bold, Sheet } from './Sheet';
import './centennial-sheet.css';

const { goal } = CENTENNIAL_RULES;
const EXAMPLE = [1, 2, 3];

/** In tenths of the sheet's em: the size of a space, and the board that they go round. */
const SPACE = { width: 92, height: 34, step: 37 };
const BOARD = { width: 400, height: (goal - 1) * SPACE.step + SPACE.height };

function Space({ place }: { place: number }): JSX.Element {
  const need = needAt(place, CENTENNIAL_RULES);
  const x = place > goal ? BOARD.width - SPACE.width : 0;
  const width = place === goal ? BOARD.width : SPACE.width;
  const arrow = place === goal ? 'M-6 0H6M2-4l4 4-4 4' : `M0 6V-6M-4-2l4-4 4 4`;
  return (
    <g transform={`translate(${x} ${(goal - need) * SPACE.step})`}>
      <rect x="0.5" y="0.5" width={width - 1} height={SPACE.height - 1} rx="8" />
      <text x={width / 2} y="25">
        {need}
      </text>
      <path d={arrow} transform={`translate(${width - 14} 17) rotate(${place > goal ? 180 : 0})`} />
    </g>
  );
}

/** A board to race round with counters, with the rules in its middle. */
export function CentennialSheet(): JSX.Element {
  const words = printWords.centennial;
  return (
    <Sheet title={words.title} foot={words.foot(goal)}>
      <div class="centennial-board" dir="ltr">
        <svg
          viewBox={`0 0 ${BOARD.width} ${BOARD.height}`}
          role="img"
          aria-label={words.track(goal)}
        >
          {placesOn(CENTENNIAL_RULES).map((place) => (
            <Space key={place} place={place} />
          ))}
        </svg>
        <div class="centennial-rules" dir={currentDirection()}>
          <p>{words.throwAll(bold)}</p>
          <p>{words.keepGoing(bold)}</p>
          <p class="centennial-throw">
            {words.makes(<Dice dice={EXAMPLE} rules={CENTENNIAL_RULES} />)}
          </p>
          <Run
            dice={EXAMPLE}
            rules={CENTENNIAL_RULES}
            gained={readThrow(1, EXAMPLE, CENTENNIAL_RULES).gained}
          />
          <p>{words.keepWatch(bold)}</p>
          <p class="centennial-ends" dir="ltr">
            <b>
              <Icon name="left" /> {words.start}
            </b>{' '}
            <b>
              {words.finish} <Icon name="right" />
            </b>
          </p>
        </div>
      </div>
    </Sheet>
  );
}
