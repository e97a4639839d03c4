import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { TUNES, words } from '@lib/game';
import { wakeSound } from '@lib/platform';
import { savedSound, sound } from './use-effects';

/** The one switch for every game on the device. */
export function SoundSwitch(): JSX.Element {
  const [on, setOn] = useState(false);
  useEffect(() => {
    const read = (): void => setOn(savedSound.read()?.on ?? false);
    read();
    return savedSound.watch(read);
  }, []);
  const toggle = (): void => {
    savedSound.write({ on: !on });
    setOn(!on);
    if (!on) wakeSound();
    sound(TUNES.hit(1));
  };
  return (
    <button
      type="button"
      class="button round sound"
      aria-label={words.controls.sound}
      aria-pressed={on}
      onClick={toggle}
    >
      <Icon name={on ? 'sound' : 'silence'} />
    </button>
  );
}
