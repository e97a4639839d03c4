import type { JSX } from 'preact';
import { loadActivities } from '@activities';
import type { PanelProps, Staged, ViewProps } from '@components/stage/staged';
import {
  activitiesOf,
  ENDING,
  lessonOf,
  planNamed,
  type BoardPlan,
  type Lesson,
  type Session,
} from '@lib/lesson';
import { Ending } from './Ending';

export interface StagedLesson extends Lesson, Pick<Staged<Session>, Views> {
  /** A teacher's own lesson, as its link holds it. */
  readonly packed?: string;
  /** What else can be done with one, said under its title. */
  readonly offer?: JSX.Element;
}
type Views = 'View' | 'Panel' | 'Sample' | 'classOf';

/** Fetches every activity that a plan uses, so that no step has to wait for one. */
export async function stageLesson(
  plan: BoardPlan,
  plans: readonly BoardPlan[],
): Promise<StagedLesson> {
  const activities = await loadActivities(activitiesOf(plan));
  const lesson = lessonOf(plan, activities);
  const next = planNamed(plan.next, plans);

  function View({ scene, state: session, onChange, onOpen }: ViewProps<Session>): JSX.Element {
    const { slot, name, state } = lesson.showing(session);
    if (name === ENDING) return <Ending plan={plan} next={next} />;
    const Shown = activities[name]!.View;
    const change = (next: unknown): void =>
      void (session.sending || onChange(lesson.put(session, next)));
    return (
      <Shown
        key={`${slot.key} ${name}`}
        scene={scene}
        state={state}
        onChange={change}
        onOpen={onOpen}
      />
    );
  }

  function Panel({ state: session, onChange, ...props }: PanelProps<Session>): JSX.Element | null {
    const { name, state } = lesson.showing(session);
    const Own = activities[name]?.Panel;
    return Own ? (
      <Own {...props} state={state} onChange={(next) => onChange(lesson.put(session, next))} />
    ) : null;
  }

  const classOf: StagedLesson['classOf'] = (scene, session) => {
    const { name, state } = lesson.showing(session);
    return `${activities[name]?.classOf(scene, state) ?? ''} in-lesson`;
  };
  const Sample = Object.values(activities).find((each) => each.Sample)?.Sample;
  return { ...lesson, View, Panel, Sample, classOf };
}
