import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { Icon } from '@components/ui/Icon';
import { isHit, readThrow, STANDARD_RULES } from '@lib/rules';
import type { HitOrMiss } from '@lib/print';
import { explainThrow } from '@lib/text';
import { Box } from './blanks';
import './example.css';

interface Props extends HitOrMiss {
  /** Leaves the verdict for a pencil, or shows the box that it should have ticked. */
  question?: 'open' | 'answered';
}

export function Tick({ ticked }: { ticked?: boolean }): JSX.Element {
  return (
    <span class="tick-box">
      <Box>
        {ticked && (
          <span role="img" aria-label="ticked">
            <Icon name="tick" />
          </span>
        )}
      </Box>
    </span>
  );
}

/** A needed number, a throw, and whether it is a hit. */
export function Example({ need, dice, question }: Props): JSX.Element {
  const hit = isHit(readThrow(need, dice, STANDARD_RULES));
  // The first sentence is the ruling. There is no room for why the next number has to wait.
  const reason = explainThrow(need, dice, STANDARD_RULES).replace(/\. .*/, '.');
  const answered = question !== 'open';
  return (
    <div class={question ? 'example asked' : 'example'}>
      <span class="example-need">
        Need <b>{need}</b>
      </span>
      <Dice dice={dice} rules={STANDARD_RULES} />
      {question ? (
        <span class="example-verdict">
          <Tick ticked={answered && hit} /> Hit <Tick ticked={answered && !hit} /> Miss
        </span>
      ) : (
        <b class="example-verdict">
          <Icon name={hit ? 'tick' : 'cross'} /> {hit ? 'Hit' : 'Miss'}
        </b>
      )}
      <small>{answered && reason}</small>
    </div>
  );
}
