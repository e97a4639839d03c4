import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SumPicture } from '@components/addition/SumPicture';
import { useTimeout } from '@components/ui/use-timeout';
import { hintFor, stepsOf, type Family, type Problem } from '@lib/addition';

/** Counters rest for this long where the dice put them, so that they can be seen to move. */
const RESTING_TIME = 700;

interface Props {
  question: Problem;
  family?: Family;
  answered: boolean;
}

/** A phone held upright has room for one ten frame above the other. */
function useTall(): boolean {
  const [query] = useState(() => matchMedia('(max-aspect-ratio: 3/5)'));
  const [tall, setTall] = useState(query.matches);
  useLayoutEffect(() => {
    const follow = (): void => setTall(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return tall;
}

/** The projector's picture of a sum's strategy. */
export function Hint({ question, family, answered }: Props): JSX.Element {
  const steps = stepsOf(question, { family });
  const framed = steps[0]!.figure.picture === 'frames';
  const tall = useTall();
  const [resting, setResting] = useState(framed);
  useTimeout(() => setResting(false), RESTING_TIME, []);
  const step = answered ? steps.at(-1)! : resting ? steps[0]! : hintFor(question, family);
  return <SumPicture step={step} compact={tall || !framed} />;
}
