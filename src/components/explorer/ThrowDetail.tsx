import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import {
  eventAfter,
  explorerWords as words,
  readingOrder,
  ruleOnEvent,
  stopAt,
  throwOnShow,
} from '@lib/explorer';
import type { ThrowEvent } from '@lib/probability';
import type { AnyThrow, RuleSet } from '@lib/rules';
import { LargeThrow } from '@components/dice/LargeThrow';

interface Props {
  event: ThrowEvent;
  rules: RuleSet;
  dice: AnyThrow;
  hitsOnly: boolean;
  /** With an event, the walk has gone on to it. */
  onStep(dice: AnyThrow, event?: ThrowEvent): void;
}

/** One throw, drawn large and explained, with the way on to its neighbours. */
export function ThrowDetail({ event, rules, dice, hitsOnly, onStep }: Props): JSX.Element {
  const stop = stopAt(dice, event, rules, hitsOnly);
  const after = stop.isLast ? eventAfter(event, rules) : undefined;
  const goOn = (): void => {
    if (!after) return onStep(stop.next);
    onStep(hitsOnly ? throwOnShow({ rules, event: after }) : readingOrder(rules)[0]!, after);
  };
  return (
    <div class="throw-detail">
      <div aria-live="polite" aria-atomic="true">
        <LargeThrow dice={dice} rules={rules} event={event} />
        <p class="throw-ruling">{ruleOnEvent(event, dice, rules)}</p>
      </div>
      <div class="throw-steps screen-only">
        <button type="button" class="button" onClick={() => onStep(stop.previous)}>
          <Icon name="left" /> {words.previous}
        </button>
        <p class="note">
          {hitsOnly && stop.isHit ? (
            words.hitNumber(stop.hitsSoFar, stop.hits)
          ) : (
            <>
              {words.throwNumber(stop.number, stop.throws)} <br />
              {words.hitsSoFar(stop.hitsSoFar)}
            </>
          )}
        </p>
        <button type="button" class="button primary" onClick={goOn}>
          {after && 'value' in after ? words.nextUp(after.value) : words.next} <Icon name="right" />
        </button>
      </div>
    </div>
  );
}
