import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { badgeOf, nameOfClass, onRoll, practiceWords as words, type Register } from '@lib/practice';
import { PupilName } from './PupilName';
import { WayOut } from './WayOut';

interface Props {
  register: Register;
  onPick(pupil: string): void;
}

/** Round and on the felt, so that it cannot be taken for the pad of answers. */
export function PickPupil({ register, onPick }: Props): JSX.Element {
  const roll = onRoll(register);
  return (
    <div class="register felt">
      <h2>
        <Icon name="person" /> {words.tapYourNumber}
      </h2>
      <div class={`pupils ${roll.length > 30 ? 'many' : roll.length > 12 ? 'some' : 'few'}`}>
        {roll.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-label={words.names.pupil(badgeOf(register, id), name)}
            onClick={() => onPick(id)}
          >
            <span class="badge">{badgeOf(register, id)}</span>{' '}
            <PupilName register={register} id={id} />
          </button>
        ))}
      </div>
      <div class="foot">
        {nameOfClass(register)} · <WayOut inClass />
      </div>
    </div>
  );
}
