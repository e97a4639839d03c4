import type { JSX } from 'preact';
import { PART_NAMES, questionOf, words } from '@activities/odds';
import { Icon } from '@components/ui/Icon';
import { useMemo } from 'preact/hooks';
import { useReading } from './reading';
import './try-it.css';

/** Every guess, beside the truth. */
export function Recap(): JSX.Element {
  const { tellings } = useReading();
  const questions = useMemo(() => PART_NAMES.map(questionOf), [tellings]);
  const rows = PART_NAMES.flatMap((part, at) => {
    const question = questions[at];
    return question ? { ...question, part, guess: tellings[part].guess } : [];
  });
  const guessed = rows.filter(({ guess }) => guess !== undefined);
  const score = guessed.filter(({ guess, right }) => guess === right).length;
  return (
    <div class="odds recap">
      <p>{words.recap.score(score, guessed.length)}</p>
      <ol>
        {rows.map(({ part, ask, options, right, guess }) => (
          <li key={part}>
            <a href={`#try-${part}`}>{ask}</a>
            <span class={guess === right ? 'right' : 'note'}>
              {guess !== undefined && <Icon name={guess === right ? 'tick' : 'cross'} />}{' '}
              {guess === undefined ? words.recap.none : words.recap.said(options[guess]!)}
            </span>
            <strong>{words.recap.truth(options[right]!)}</strong>
          </li>
        ))}
      </ol>
    </div>
  );
}
