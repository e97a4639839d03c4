import type { JSX } from 'preact';
import { WaysChart } from '@components/dice/WaysChart';
import type { ViewProps } from '@components/stage/staged';
import { Icon } from '@components/ui/Icon';
import { waysToMake } from '@lib/probability';
import { CLOCK_NUMBERS, FACES, STANDARD_RULES } from '@lib/rules';
import type { Telling } from './part';
import { goTo, guess, movePlayers, type StoryScene } from './story';
import { words } from './words';

export type StoryProps = ViewProps<Telling, StoryScene>;

export function Guesses({ scene, state, onChange }: StoryProps): JSX.Element | null {
  const { question, answered } = scene;
  if (!question) return null;
  return (
    <div class="odds-guesses" role="group" aria-label={words.yourGuess}>
      {question.options.map((option, at) => {
        const right = answered && at === question.right;
        return (
          <button
            key={at}
            type="button"
            class={right ? 'button odds-right' : 'button'}
            aria-label={right ? words.rightOption(option) : undefined}
            aria-pressed={at === state.guess}
            aria-disabled={answered}
            onClick={() => onChange(guess(state, at))}
          >
            {right && <Icon name="tick" />}
            {option}
          </button>
        );
      })}
    </div>
  );
}

const ways = (need: number): number => waysToMake(need, STANDARD_RULES);

/** The ways to make each number, as far as the numbers have been seen. */
export function WaysBars({ need, seen }: { need: number; seen: number }): JSX.Element {
  const bars = CLOCK_NUMBERS.map((name) => ({ name, ways: name <= seen ? ways(name) : undefined }));
  return <WaysChart bars={bars} most={ways(FACES.length)} chosen={need} />;
}

interface SliderProps extends Pick<JSX.AriaAttributes, 'aria-label' | 'aria-valuetext'> {
  need: number;
  onSlide(need: number): void;
}

function Slider({ need, onSlide, ...names }: SliderProps): JSX.Element {
  return (
    <input
      type="range"
      min="1"
      max={CLOCK_NUMBERS.length}
      autocomplete="off"
      value={need}
      onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      {...names}
    />
  );
}

/** For the parts that are worked by sliding round the clock. */
export function Sliders({ scene: { picture }, state, onChange }: StoryProps): JSX.Element | null {
  if (state.part === 'cliff') {
    const need = state.at + 1;
    return (
      <div class="odds-cliff">
        <WaysBars need={need} seen={state.seen + 1} />
        <Slider
          need={need}
          aria-label={words.cliff.slider}
          aria-valuetext={words.cliff.sliderAt(need, ways(need))}
          onSlide={(next) => onChange(goTo(state, next - 1))}
        />
      </div>
    );
  }
  if (picture.kind !== 'lead') return null;
  const [you, rival] = picture.needs;
  return (
    <div class="odds-players">
      {picture.needs.map((need, who) => (
        <label key={who}>
          <span>{words.lead.sliders[who]}</span>
          <strong aria-hidden="true">{need}</strong>
          <Slider
            need={need}
            onSlide={(next) => onChange(movePlayers(state, who ? [you, next] : [next, rival]))}
          />
        </label>
      ))}
    </div>
  );
}
