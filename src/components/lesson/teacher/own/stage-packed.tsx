import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PACKED_PLAN, type Plan } from '@lib/lesson';
import {
  findAlike,
  keepLesson,
  MINE_LINK,
  OWN_LESSONS,
  ownLessons,
  planOf,
  unpackLesson,
  type OwnLesson,
} from '@lib/own-lessons';
import { device, href } from '@lib/platform';
import { stageLesson, type StagedLesson } from '../../staged-lesson';
import { checked } from './checked';
import { lengthOf } from './describe';

function Offer({ lesson, packed }: { lesson: OwnLesson; packed: string }): JSX.Element {
  const [kept, setKept] = useState(() => findAlike(lesson, ownLessons(device)));
  const saved = kept && !device.vault.open(OWN_LESSONS).unsavedIds().includes(kept.id);
  return (
    <p class="lesson-hint" lang="en" dir="ltr">
      <span role="status">
        {saved ? 'Kept in your lessons' : 'A shared lesson'}: {lengthOf(lesson)}.
      </span>
      <a
        class="button"
        href={
          saved
            ? MINE_LINK.href('/teach/mine/', { lesson: kept.id })
            : href('/teach/mine/') + PACKED_PLAN + packed
        }
      >
        {saved ? 'Edit it' : 'See the plan'}
      </a>
      {!saved && (
        <button type="button" class="button" onClick={() => setKept(keepLesson(device, lesson))}>
          Keep a copy
        </button>
      )}
    </p>
  );
}

/** The lesson that a link holds, ready for the player, or else why not. */
export async function stagePacked(
  packed: string,
): Promise<{ lesson: StagedLesson; plan: Plan } | { refused: JSX.Element }> {
  const own = await checked(await unpackLesson(packed));
  if (typeof own === 'string') {
    const refused = (
      <div class="plan-list page-width" lang="en" dir="ltr">
        <h2>This lesson cannot be opened</h2>
        <p role="alert">{own}</p>
        <a href={href('/teach/mine/')}>Your lessons</a>
      </div>
    );
    return { refused };
  }
  const offer = <Offer lesson={own} packed={packed} />;
  const plan = planOf(own);
  return { plan, lesson: { ...(await stageLesson(plan, [])), packed, offer } };
}
