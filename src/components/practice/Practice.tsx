import type { JSX } from 'preact';
import { OwnTab } from '@components/records/OwnTab';
import { LinkNotice } from '@components/ui/Notice';
import { StorageNotice } from '@components/ui/StorageNotice';
import { ADDRESS, type LinkSource } from '@lib/platform';
import { isHome, practiceWords as words, saySum, writeSum } from '@lib/practice';
import { Finish } from './Finish';
import { LanguageButton } from './LanguageButton';
import { Pad } from './Pad';
import { PickPupil } from './PickPupil';
import { Side } from './Side';
import { Sum } from './Sum';
import { usePractice } from './use-practice';
import { useTyping } from './use-typing';
import './practice.css';
import './sum.css';
import './register.css';
import './finish.css';

/** Once round the clock is twelve sums. It fills the window. */
export function Practice({ source = ADDRESS }: { source?: LinkSource }): JSX.Element {
  return (
    <OwnTab class="practice">
      <Desk source={source} />
    </OwnTab>
  );
}

function Desk({ source }: { source: LinkSource }): JSX.Element {
  const practising = usePractice(source);
  const { visit, register, sitting, solved, give, pick } = practising;
  const typed = useTyping(solved ? undefined : sitting?.asking, give);
  const finished = sitting !== undefined && !sitting.asking && !solved;

  const shared = register !== undefined && !isHome(register) && !visit?.pupil;
  const asking = solved ?? sitting?.asking;
  const family = visit?.focus.family;

  return (
    <>
      <div class="notices">
        <LinkNotice problems={practising.problems} />
        <StorageNotice subject="sums" />
      </div>
      {register && !sitting ? (
        <PickPupil register={register} onPick={pick} />
      ) : (
        <div class="desk">
          <Side practising={practising} shared={shared} />
          {finished ? (
            <Finish
              sitting={sitting}
              inClass={!isHome(register!)}
              onAgain={practising.again}
              onHandOn={shared ? () => pick() : undefined}
            />
          ) : (
            <>
              <Sum
                asking={asking}
                turn={(sitting?.hours ?? 0) - (solved ? 1 : 0)}
                solved={solved !== undefined}
                typed={typed}
                family={family}
              />
              <Pad asking={asking} solved={solved !== undefined} onGive={give} />
            </>
          )}
        </div>
      )}
      <LanguageButton />
      <p class="visually-hidden" role="status">
        {solved ? words.said.right(writeSum(solved, true)) : asking && saySum(asking, family)}
      </p>
    </>
  );
}
