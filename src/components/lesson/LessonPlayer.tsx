import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLinked } from '@components/ui/use-linked';
import { currentLanguage } from '@lib/language';
import {
  LESSON_LINK,
  lessonWords as words,
  PACKED_PLAN,
  planNamed,
  type BoardFile,
  type Plan,
} from '@lib/lesson';
import {
  ADDRESS,
  device,
  href,
  linkedSettings,
  readFragment,
  reloadOnFragment,
  switchLanguage,
} from '@lib/platform';
import { learnPhrases, type Phrases } from '@lib/stage';
import { Board } from './Board';
import { PlanList } from './PlanList';
import { stageLesson } from './staged-lesson';
import './lesson.css';

/** The single file has nowhere to fetch these from. */
interface Given {
  plans?: readonly Plan[];
  phrases?: Phrases;
}

async function loadBoard({ plans, phrases = {} }: Given): Promise<BoardFile['plans']> {
  const file: BoardFile = plans
    ? { plans, phrases }
    : await (await fetch(`${href('/lesson/')}board.json`)).json();
  learnPhrases(file.phrases);
  return file.plans;
}

async function open(
  { plan: name, notes }: { plan?: string; notes?: boolean },
  given: Given,
): Promise<JSX.Element> {
  const packed = readFragment(PACKED_PLAN);
  if (notes) {
    const notesWindow = await (
      await import('./teacher/open-notes')
    ).openNotes(name, packed, given.plans);
    if (notesWindow) return notesWindow;
  }
  if (packed !== undefined) {
    const [own] = await Promise.all([
      import('./teacher/own/stage-packed').then(({ stagePacked }) => stagePacked(packed)),
      // Whatever she has left of our words is translated.
      currentLanguage() !== 'en' && loadBoard(given),
    ]);
    return 'refused' in own ? own.refused : <Board lesson={own.lesson} />;
  }
  const plans = await loadBoard(given);
  const plan = planNamed(name, plans);
  if (!plan) return <PlanList plans={plans} asked={name} />;
  return <Board lesson={await stageLesson(plan, plans)} />;
}

/** Plays the plan that the address names, or shows its notes. */
export function LessonPlayer(given: Given): JSX.Element {
  const { state: link, opened } = useLinked(linkedSettings(LESSON_LINK, {}), ADDRESS);
  const [content, setContent] = useState<JSX.Element>();
  const fail = (): void =>
    setContent(
      <p class="lesson-message" role="alert">
        {words.failed}
      </p>,
    );
  useEffect(() => {
    if (link.notes && currentLanguage() !== 'en') switchLanguage('en');
    else if (opened) open(link, given).then(setContent, fail);
  }, [opened]);
  // The place that this page has noted is in the lesson that is being left.
  useEffect(() => reloadOnFragment(PACKED_PLAN, () => device.note('lesson-session', '')), []);

  return <div class="lesson">{content ?? <p class="lesson-message">{words.opening}</p>}</div>;
}
