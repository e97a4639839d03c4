import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Clock } from '@components/dice/Clock';
import { Icon } from '@components/ui/Icon';
import { href, watchVoice } from '@lib/platform';
import { AT_HOME, badgeOf, findPupil, practiceWords as words, SET_LENGTH } from '@lib/practice';
import { PupilName } from './PupilName';
import type { Practising } from './use-practice';

/** The felt beside the sums: whose turn it is, the clock, and the voice. */
export function Side({
  practising,
  shared,
}: {
  practising: Practising;
  shared: boolean;
}): JSX.Element {
  const { sitting, solved, speaks, register } = practising;
  const [hasVoice, setHasVoice] = useState(false);
  useEffect(() => watchVoice(setHasVoice), []);
  const hours = sitting?.hours ?? 0;
  const id = sitting?.learner.pupil ?? AT_HOME;
  const pupil = register ? badgeOf(register, id) : '';
  const name = register && findPupil(register, id)?.name;
  const whose = (
    <>
      <span class="badge">{pupil}</span> {register && <PupilName register={register} id={id} />}
    </>
  );

  return (
    <div class="side felt">
      <div class="whose">
        {shared ? (
          <button
            type="button"
            aria-label={words.changePupil(pupil, name)}
            onClick={() => practising.pick()}
          >
            {whose}
          </button>
        ) : id !== AT_HOME ? (
          <p>
            {words.whoseTurn(whose, (text) => (
              <span class="visually-hidden">{text}</span>
            ))}
          </p>
        ) : (
          <a class="round" href={href('/')} aria-label={words.homeLink}>
            <Icon name="home" />
          </a>
        )}
      </div>
      <Clock
        plain
        name={words.sumsDone(hours, SET_LENGTH)}
        need={hours + 1}
        goal={SET_LENGTH}
        justMade={solved ? [hours] : []}
      />
      <div class="voice">
        {hasVoice && (
          <button
            type="button"
            class="round"
            aria-label={words.readAloud}
            aria-pressed={speaks}
            onClick={() => practising.setSpeaks(!speaks)}
          >
            <Icon name={speaks ? 'sound' : 'silence'} />
          </button>
        )}
      </div>
    </div>
  );
}
