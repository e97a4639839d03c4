import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLinked } from '@components/ui/use-linked';
import { LESSON_LINK, lessonWords as words, nameOfPlan, type Plan } from '@lib/lesson';
import { ADDRESS, href, linkedSettings } from '@lib/platform';
import { Board } from './Board';
import { NotesWindow } from './teacher/NotesWindow';
import { PlanList } from './PlanList';
import { stageLesson, type StagedLesson } from './staged-lesson';
import './lesson.css';

interface Loaded {
  readonly plans: readonly Plan[];
  readonly lesson?: StagedLesson;
}

async function load(name: string | undefined, given?: readonly Plan[]): Promise<Loaded> {
  const plans: readonly Plan[] = given ?? (await (await fetch(href('/lesson/plans.json'))).json());
  const plan = plans.find((each) => nameOfPlan(each) === name?.toLowerCase());
  return { plans, lesson: plan && (await stageLesson(plan, plans)) };
}

/** Plays the plan that the address names, or shows its notes. The single file gives it its `plans`. */
export function LessonPlayer({ plans }: { plans?: readonly Plan[] }): JSX.Element {
  const { state: link, opened } = useLinked(linkedSettings(LESSON_LINK, {}), ADDRESS);
  const [loaded, setLoaded] = useState<Loaded | 'failed'>();
  useEffect(() => {
    if (opened) load(link.plan, plans).then(setLoaded, () => setLoaded('failed'));
  }, [opened]);

  const content = (): JSX.Element => {
    if (!loaded) return <p class="lesson-message">{words.opening}</p>;
    if (loaded === 'failed')
      return (
        <p class="lesson-message" role="alert">
          {words.failed}
        </p>
      );
    if (!loaded.lesson) return <PlanList plans={loaded.plans} asked={link.plan} />;
    return link.notes ? <NotesWindow lesson={loaded.lesson} /> : <Board lesson={loaded.lesson} />;
  };
  return <div class="lesson">{content()}</div>;
}
