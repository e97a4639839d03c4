import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { Icon } from '@components/ui/Icon';
import { isHit, readThrow, STANDARD_RULES } from '@lib/rules';
import { printWords as words, type HitOrMiss } from '@lib/print';
import { whyHitOrMiss } from '@lib/text';
import { Box } from './blanks';
import { bold } from './Sheet';
import './example.css';

interface Props extends HitOrMiss {
  /** Leaves the verdict for a pencil, or shows the box that it should have ticked. */
  boxes?: 'open' | 'answered';
}

export function Tick({ ticked }: { ticked?: boolean }): JSX.Element {
  return (
    <span class="tick-box">
      <Box>
        {ticked && (
          <span role="img" aria-label={words.drawn.ticked}>
            <Icon name="tick" />
          </span>
        )}
      </Box>
    </span>
  );
}

/** A needed number, a throw, and whether it is a hit. */
export function Example({ need, dice, boxes }: Props): JSX.Element {
  const hit = isHit(readThrow(need, dice, STANDARD_RULES));
  const answered = boxes !== 'open';
  return (
    <div class={boxes ? 'example asked' : 'example'}>
      <span class="example-need">{words.sheet.need(need, bold)}</span>
      <Dice dice={dice} rules={STANDARD_RULES} />
      {boxes ? (
        <span class="example-verdict">
          <Tick ticked={answered && hit} /> {words.sheet.hit} <Tick ticked={answered && !hit} />{' '}
          {words.sheet.miss}
        </span>
      ) : (
        <b class="example-verdict">
          <Icon name={hit ? 'tick' : 'cross'} /> {hit ? words.sheet.hit : words.sheet.miss}
        </b>
      )}
      <small>{answered && whyHitOrMiss(need, dice, STANDARD_RULES)}</small>
    </div>
  );
}
