import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ShareDialog } from '@components/share/Share';
import { Icon } from '@components/ui/Icon';
import { uiWords } from '@components/ui/words';
import { formatNumber } from '@lib/language';
import { playerAddress } from '@lib/lesson';
import { nameOfFile, writeLessonFile, type OwnLesson } from '@lib/own-lessons';
import { download, href, wholeAddress } from '@lib/platform';
import { usePacked } from './use-packed';

/** What mail and learning platforms can be trusted with. */
const SAFE_LINK = 2000;

export function StartLink({
  lesson,
  primary,
}: {
  lesson: OwnLesson;
  primary?: boolean;
}): JSX.Element {
  return (
    <a
      class={primary ? 'button primary' : 'button'}
      href={playerAddress({ packed: usePacked(lesson) })}
    >
      Start lesson {primary && <Icon name="right" />}
    </a>
  );
}

function Sharing({ lesson, onClose }: { lesson: OwnLesson; onClose(): void }): JSX.Element {
  const address = playerAddress({ packed: usePacked(lesson) });
  const { length } = wholeAddress(address);
  const note =
    length < SAFE_LINK
      ? 'The link holds the whole lesson as it is now, with your notes. After a change, share it again.'
      : `This link has ${formatNumber(length)} characters, and mail may cut it short. A file is safer. Both hold your notes.`;
  const save = (): void =>
    download(nameOfFile(lesson), writeLessonFile(lesson), 'application/json');
  return (
    <ShareDialog key={address} address={address} note={note} onClose={onClose}>
      <p class="button-row">
        <button type="button" class="button" data-once onClick={save}>
          Save as a file
        </button>
        <span class="note">It opens under “Your lessons”, on any device.</span>
      </p>
    </ShareDialog>
  );
}

/** What can be done with any lesson, kept or not. */
export function Actions({ lesson }: { lesson: OwnLesson }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <StartLink lesson={lesson} primary />
      <button type="button" class="button" onClick={() => setSharing(true)}>
        {uiWords.share}
      </button>
      <button type="button" class="button" onClick={() => print()}>
        Print
      </button>
      {sharing && <Sharing lesson={lesson} onClose={() => setSharing(false)} />}
    </>
  );
}

export function BackToList(): JSX.Element {
  return (
    <a class="own-back screen-only" href={href('/teach/mine/')}>
      <Icon name="left" /> Your lessons
    </a>
  );
}
