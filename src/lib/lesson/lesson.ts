import * as v from 'valibot';
import { groupOf, onBoard, within, type Activity, type ActivityTool, type Scene } from '@lib/stage';
import type { BoardPlan } from './board';
import { courseOf, type Activities, type Course } from './course';
import { SESSION_SCHEMAS, type Session } from './session';
import { ENDING, practiceFor, type Slot } from './slots';
import { words } from './words';

export type { Activities };

/** A longer title does not fit the forward button. */
const SHORT_TITLE = 20;
/** The bar has the lesson's place to show as well. */
const MOST_IN_THE_BAR = 2;

/** Menus and settings wait under More, and so does choosing dice, which the plan has done. */
function belongsInBar(tool: ActivityTool<Session>): boolean {
  if ('options' in tool || tool.folded || tool.off) return false;
  return groupOf(tool) === 'now' && !('opens' in tool && tool.opens === 'dice');
}

/** The activity that is on the board, and its state. */
export interface Showing {
  readonly slot: Slot;
  /** Its name in the registry, which is not the slot's while the code for tablets is up. */
  readonly name: string;
  readonly state: unknown;
}

/** A whole plan as one activity, made of its screens' own. */
export interface Lesson extends Activity<Session>, Pick<Course, 'fit' | 'put'> {
  readonly plan: BoardPlan;
  showing(session: Session): Showing;
}

export function lessonOf(plan: BoardPlan, activities: Activities): Lesson {
  const course = courseOf(plan, activities);
  const { slots, at, put, goTo } = course;
  const after = (slot: Slot): Slot | undefined => slots[slots.indexOf(slot) + 1];
  const firstOf = (step: number): Slot => slots.find((slot) => slot.step === step)!;

  function showing(session: Session): Showing {
    const { slot, state } = at(session);
    if (!session.sending) return { slot, name: slot.activity, state };
    const sums = activities.tablets!.link.read(practiceFor(plan, slot.step) ?? '');
    return { slot, name: 'tablets', state: sums.state };
  }

  function nameNext(slot: Slot): string | undefined {
    const next = after(slot);
    if (!next || next.key === ENDING) return next && words.finish;
    if (slot.step === 0) return words.begin;
    if (next.step === slot.step) return words.next;
    const title = onBoard(plan.steps[next.step - 1]!.title);
    return title.length > SHORT_TITLE ? words.nextStep : title;
  }

  function scene(session: Session): Scene {
    if (session.sending)
      return { ...activities.tablets!.scene(showing(session).state), forward: words.backToLesson };
    const { slot, activity, state, ended } = at(session);
    const own = activity.scene(state);
    return ended ? { ...own, forward: nameNext(slot) } : own;
  }

  /** The plan has chosen what to ask, so the screen's tools for that are left out. */
  function screenTools(session: Session): ActivityTool<Session>[] {
    const { activity, state, ended } = at(session);
    const own = activity.tools(state).filter((tool) => groupOf(tool) !== 'what');
    const oneMore = (): Session =>
      put(session, activity.step(activity.oneMore!(state), 'forward'), 1);
    const all = [
      ...(ended && activity.oneMore
        ? [{ label: words.tools.oneMore, byClicker: true, onPress: oneMore }]
        : []),
      ...within(own, (next) => put(session, next)),
    ];
    const inBar = all.filter(belongsInBar).slice(0, MOST_IN_THE_BAR);
    // She is away from the laptop, so whatever is at hand in the bar is at hand by clicker too.
    return all.map((tool) =>
      inBar.includes(tool) ? { ...tool, byClicker: 'onPress' in tool } : { ...tool, folded: true },
    );
  }

  function tools(session: Session): ActivityTool<Session>[] {
    const { slot, ended } = at(session);
    const { step, activity } = slot;
    const teaching = step > 0 && step <= plan.steps.length;
    const always = { group: 'lesson', folded: true, byClicker: true } as const;
    return [
      ...(session.sending ? [] : screenTools(session)),
      {
        ...always,
        label: words.tools.moveOn,
        off: ended || after(slot)?.step !== step,
        onPress: () => goTo(session, after(slot)!),
      },
      {
        ...always,
        label: words.tools.skip,
        off: !teaching,
        onPress: () => goTo(session, firstOf(step + 1)),
      },
      {
        ...always,
        label: words.tools.goTo,
        options: plan.steps.map(({ title }, index) => words.tools.step(index + 1, onBoard(title))),
        chosen: teaching ? step - 1 : -1,
        onChoose: (index) => goTo(session, firstOf(index + 1)),
      },
      {
        ...always,
        label: words.tools.tablets,
        off: session.sending || activity === 'tablets' || !practiceFor(plan, step),
        onPress: () => ({ ...session, sending: true }),
      },
      { ...always, label: words.tools.again, off: step === 0, onPress: course.start },
    ];
  }

  return {
    plan,
    fit: course.fit,
    put,
    showing,
    link: { read: () => ({ state: course.start(), problems: [] }), write: (_, search) => search },
    schema: v.object(SESSION_SCHEMAS),
    step(session, way) {
      if (session.sending) return { ...session, sending: undefined };
      const { slot, activity, state, ended } = at(session);
      const next = after(slot);
      if (way === 'forward' && ended) return next && goTo(session, next);
      const stepped = activity.step(state, way);
      if (stepped !== undefined) return put(session, stepped);
      return session.trail.length > 1
        ? { ...session, trail: session.trail.slice(0, -1) }
        : undefined;
    },
    scene,
    tools,
    waitsFor(session) {
      const { activity, state, ended } = at(session);
      return ended || session.sending ? undefined : activity.waitsFor?.(state);
    },
    answer(session) {
      const { activity, state } = at(session);
      return activity.answer?.(state);
    },
  };
}
