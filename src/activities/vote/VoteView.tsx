import type { JSX } from 'preact';
import { Illustration } from '@components/illustration/Illustration';
import { Headline } from '@components/stage/Headline';
import type { ViewProps } from '@components/stage/staged';
import { Announcement } from '@components/sums/Announcement';
import { withPlainDigits } from '@lib/language';
import { handsOf, optionsOf, withHands, type Vote } from './vote';
import { words } from './words';
import './vote.css';

/** Past this many characters, an option is words and not a number. */
const BRIEF = 3;

function Bar({ hands, most, then }: { hands: number; most: number; then?: boolean }): JSX.Element {
  return (
    <svg class={then ? 'vote-bar then' : 'vote-bar'} aria-hidden="true">
      <rect width={`${(100 * hands) / most}%`} height="100%" />
    </svg>
  );
}

export function VoteView({ scene, state, onChange }: ViewProps<Vote>): JSX.Element {
  const options = optionsOf(state);
  const [hands, before] = [handsOf(state), state.votes.at(-2)];
  const most = Math.max(10, ...hands, ...(before ?? []));

  return (
    <div class="vote-parts">
      <Headline text={scene.headline} />
      <Announcement scene={scene} before={[scene.note]} />
      <ul class="vote-options">
        {options.map(({ label, picture }, at) => {
          const count = hands[at]!;
          const set = (next: number): void => onChange(withHands(state, at, next));
          const type = ({ currentTarget: field }: JSX.TargetedEvent<HTMLInputElement>): void => {
            const typed = withPlainDigits(field.value);
            if (/^\d{0,2}$/.test(typed)) set(Number(typed));
            else field.value = String(count);
          };
          return (
            <li key={at} aria-current={at === state.counting || undefined}>
              <div class="vote-option">
                {picture && (
                  <div class="vote-picture">
                    <Illustration picture={picture} least={[240, 170]} />
                  </div>
                )}
                <p class={label.length <= BRIEF && !picture ? 'large' : undefined} dir="auto">
                  {label}
                </p>
              </div>
              <div class="vote-bars">
                {before && (
                  <>
                    <span>{words.then}</span>
                    <Bar hands={before[at]!} most={most} then />
                    <strong>{before[at]}</strong>
                    <span>{words.now}</span>
                  </>
                )}
                <Bar hands={count} most={most} />
                {before && <strong>{count}</strong>}
              </div>
              <div class="vote-count">
                <button
                  type="button"
                  class="button"
                  aria-label={words.oneFewer(label)}
                  aria-disabled={count === 0}
                  onClick={() => set(count - 1)}
                >
                  −
                </button>
                <input
                  inputMode="numeric"
                  autocomplete="off"
                  aria-label={words.handsFor(label)}
                  value={count}
                  onFocus={({ currentTarget }) => currentTarget.select()}
                  onInput={type}
                  onClick={({ currentTarget }) => currentTarget.select()}
                  onKeyDown={handKeysBack}
                />
                <button
                  type="button"
                  class="button"
                  aria-label={words.oneMore(label)}
                  onClick={() => set(count + 1)}
                >
                  +
                </button>
              </div>
            </li>
          );
        })}
      </ul>
      <p class="stage-line">{scene.note}</p>
    </div>
  );
}

/** A field would keep the arrow keys that many clickers send. Enter leaves it, and takes no step. */
function handKeysBack(event: JSX.TargetedKeyboardEvent<HTMLInputElement>): void {
  if (event.key === 'Enter') event.stopPropagation();
  if (/^(Enter|Arrow)/.test(event.key)) event.currentTarget.blur();
}
