import type { JSX } from 'preact';
import { ThrowGrid } from '@components/dice/ThrowGrid';
import { STANDARD_RULES } from '@lib/rules';
import { landed } from './counting';
import { Crowds, Game, Lead, Throws, Waits } from './drawings';
import type { Beat } from './part';
import { useCountUp } from './use-count-up';
import { words } from './words';
import './odds.css';

/** Any beat's picture. The grid stays the same drawing from one to the next, so its squares can move. */
export function StoryPicture({ beat }: { beat: Beat }): JSX.Element {
  const thrown = beat.picture.kind === 'grid' ? beat.picture.thrown : undefined;
  const count = useCountUp(thrown?.length);
  const picture = thrown ? landed(thrown.slice(0, count)) : beat.picture;
  const label = words.picture(beat.picture.title, beat.line);
  return (
    <div class={picture.kind === 'grid' && picture.white ? 'odds-picture white' : 'odds-picture'}>
      <p class="odds-title" aria-hidden="true">
        {picture.title}
      </p>
      {picture.kind === 'grid' ? (
        <ThrowGrid
          label={label}
          rules={STANDARD_RULES}
          describe={(dice) => ({ name: '', ...picture.cell(dice) })}
          selected={picture.ringed}
          stacked={picture.stacked}
        />
      ) : (
        <svg class="odds-drawing" viewBox="0 0 600 504" role="img" aria-label={label}>
          {picture.kind === 'throws' && <Throws {...picture} />}
          {picture.kind === 'waits' && <Waits {...picture} />}
          {picture.kind === 'crowds' && <Crowds {...picture} />}
          {picture.kind === 'game' && <Game {...picture} />}
          {picture.kind === 'lead' && <Lead {...picture} />}
        </svg>
      )}
    </div>
  );
}
