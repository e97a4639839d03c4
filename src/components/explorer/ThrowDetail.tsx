import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dice } from '@components/dice/Dice';
import { Equation } from '@components/dice/Equation';
import { Icon } from '@components/ui/Icon';
import { Switch } from '@components/ui/Switch';
import { hitsFor, OUTCOMES } from '@lib/probability';
import { ALL_THROWS, indexOfThrow, isHit, readThrow, type RuleSet, type Throw } from '@lib/rules';
import { countOf, ruleOnThrow } from '@lib/text';

interface Props {
  need: number;
  rules: RuleSet;
  dice: Throw;
  onStep(dice: Throw): void;
}

/** One throw, drawn large and explained, with the way on to its neighbours. */
export function ThrowDetail({ need, rules, dice, onStep }: Props): JSX.Element {
  const [hitsOnly, setHitsOnly] = useState(false);
  const reading = readThrow(need, dice, rules);
  const place = indexOfThrow(dice);
  const hits = hitsFor(need);
  const hitsSoFar = hits.filter((hit) => indexOfThrow(hit) <= place).length;

  const route = hitsOnly ? hits : ALL_THROWS;
  const next = route.find((each) => indexOfThrow(each) > place) ?? route[0]!;
  const previous = route.findLast((each) => indexOfThrow(each) < place) ?? route.at(-1)!;

  return (
    <div class="throw-detail">
      <div aria-live="polite" aria-atomic="true">
        <p class="throw-large">
          <Dice dice={dice} counted={reading.counted} />
          <Equation dice={dice} />
        </p>
        <p class="throw-ruling">{ruleOnThrow(need, dice, rules)}</p>
      </div>
      <div class="throw-steps">
        <button type="button" class="button" onClick={() => onStep(previous)}>
          <Icon name="left" /> Previous
        </button>
        <p class="note">
          {hitsOnly && isHit(reading) ? (
            `Hit ${hitsSoFar} of ${hits.length}`
          ) : (
            <>
              Throw {place + 1} of {OUTCOMES} <br />
              {countOf(hitsSoFar, 'hit')} so far
            </>
          )}
        </p>
        <button type="button" class="button" onClick={() => onStep(next)}>
          Next <Icon name="right" />
        </button>
      </div>
      <Switch label="Hits only" on={hitsOnly} onChange={setHitsOnly} />
    </div>
  );
}
