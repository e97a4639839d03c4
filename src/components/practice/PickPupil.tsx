import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { href } from '@lib/platform';
import { nameOfClass, type Register } from '@lib/practice';
import { numbersFrom } from '@lib/rules';

interface Props {
  register: Register;
  onPick(pupil: number): void;
}

/** Round and on the felt, so that it cannot be taken for the pad of answers. */
export function PickPupil({ register, onPick }: Props): JSX.Element {
  const { size, names } = register;
  return (
    <div class="register felt">
      <h2>
        <Icon name="person" /> Tap your number
      </h2>
      <div class={`pupils ${size > 30 ? 'many' : size > 12 ? 'some' : 'few'}`}>
        {numbersFrom(1, size).map((pupil) => (
          <button
            key={pupil}
            type="button"
            aria-label={`Pupil ${pupil} ${names[pupil - 1] ?? ''}`.trim()}
            onClick={() => onPick(pupil)}
          >
            <span class="badge">{pupil}</span>{' '}
            {names[pupil - 1] && (
              <span class="name" dir="auto">
                {names[pupil - 1]}
              </span>
            )}
          </button>
        ))}
      </div>
      <p>
        {nameOfClass(register)} · <a href={href('/teach/class/')}>For the teacher</a>
      </p>
    </div>
  );
}
