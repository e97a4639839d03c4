import { ALL_FACTS, factList, factsOf, FAMILIES, indexOfFact, type Fact } from '@lib/addition';
import { anyThrows } from '@lib/game-link';
import { faultsAtSight, type Activities, type Plan, type Screen } from '@lib/lesson';
import { CHOOSES_SUMS, without } from './fields';
import { kindOf, KINDS } from './kinds';
import { MOST, oneLine, titleOf, type OwnLesson, type OwnScreen, type OwnStep } from './own-lesson';
import { REFUSALS, type Refusal } from './refusals';
import { readSum, type TypedSum } from './typed-sums';

const sumsOn = ({ sums = [] }: OwnScreen): TypedSum[] => sums.flatMap((sum) => readSum(sum) ?? []);

function factsOn(screen: OwnScreen): readonly Fact[] {
  const family = FAMILIES.find((each) => each === screen.settings.family);
  if (!screen.sums?.length) return family ? factsOf(family) : [];
  return sumsOn(screen).flatMap(({ addends }) =>
    addends.length === 2 ? [ALL_FACTS[indexOfFact(addends as Fact)]!] : [],
  );
}

const counted = ({ steps }: OwnLesson): OwnScreen[] =>
  steps.flatMap(({ screens }) => screens.filter(({ apart }) => !apart));

/** The lesson's one list: its screens' sums, in order. So the board and the sheets cannot disagree. */
export function factsIn(lesson: OwnLesson): Fact[] {
  return [...new Set(counted(lesson).flatMap(factsOn))];
}

/** Its sums of three numbers, which have a sheet of their own. */
export function threesIn(lesson: OwnLesson): (readonly number[])[] {
  const typed = new Set(counted(lesson).flatMap(({ sums = [] }) => sums));
  const all = [...typed].map((sum) => readSum(sum)?.addends ?? []);
  return all.filter((addends) => addends.length === 3);
}

function threeDiceSettings(lesson: OwnLesson): string | undefined {
  const typed = threesIn(lesson).slice(0, MOST.sums);
  if (typed.length > 0) return `topic=three&throws=${anyThrows.write(typed)}`;
  const dealt = counted(lesson).some(
    ({ settings, sums }) => settings.sums === 'three' && !sums?.length,
  );
  return dealt ? 'topic=three' : undefined;
}

/** The only addresses that a teacher's lesson leads to. */
export function sheetsOf(lesson: OwnLesson): NonNullable<Plan['worksheet']>[] {
  const facts = factList.write(factsIn(lesson));
  // The same number on the sheet and on its answers, on every device.
  const sheet = `?facts=${facts}&seed=1`;
  const used = lesson.steps.flatMap(({ screens }) => screens.map(kindOf));
  const topics = KINDS.filter((kind) => kind.sheet && used.includes(kind));
  const withAnswers = (name: string, query: string): NonNullable<Plan['worksheet']>[] => [
    { label: `Print ${name}`, path: `/print/worksheet/${query}` },
    { label: `Answers to ${name}`, path: `/print/answers/${query}` },
  ];
  const ofFacts = [
    { label: 'Print the worksheet', path: `/print/worksheet/${sheet}` },
    { label: 'Its answers', path: `/print/answers/${sheet}` },
    ...topics.flatMap((kind) =>
      withAnswers(kind.name.toLowerCase(), `${sheet}&topic=${kind.sheet}`),
    ),
    { label: 'Practise on a tablet', path: `/practise/?facts=${facts}` },
    { label: 'Print the family sheet', path: `/print/family/?facts=${facts}` },
  ];
  const three = threeDiceSettings(lesson);
  return [
    ...(facts ? ofFacts : []),
    ...(three ? withAnswers('three dice', `?${three}&seed=1`) : []),
  ];
}

/** Takes apart anything that `readProse` would make a link of. */
const inert = (prose: string): string => prose.replaceAll('](', '] (');

/** An activity asks one form of sum at a time, so a mixed list is several screens in a row. */
function runsOf(sums: readonly TypedSum[]): TypedSum[][] {
  const runs: TypedSum[][] = [];
  for (const sum of sums) {
    const [like] = runs.at(-1) ?? [];
    if (like?.missing === sum.missing && like.addends.length === sum.addends.length)
      runs.at(-1)!.push(sum);
    else runs.push([sum]);
  }
  return runs;
}

/** What the player runs for one screen, in a lesson whose list is `facts`. */
export function screensOf(screen: OwnScreen, facts: readonly Fact[]): Screen[] {
  const { activity } = screen;
  const kind = kindOf(screen);
  const given = Object.fromEntries(
    Object.entries(screen.settings)
      .map(([key, value]) => [key, oneLine(value).trim()])
      .filter(([, value]) => value),
  );
  const settings = kind?.tidy?.(given) ?? given;
  // Only screens of one activity can share a state.
  const shares = screen.shares && `${activity}-${screen.shares}`;
  const made = (all: OwnScreen['settings'], until?: number): Screen => ({
    activity,
    link: String(new URLSearchParams(all)),
    until,
    shares,
  });
  const rest = without(settings, CHOOSES_SUMS);
  const sums = kind?.addends ? sumsOn(screen) : [];
  if (activity === 'tablets' && facts.length > 0) return [made({ facts: factList.write(facts) })];
  if (sums.length === 0) return [made(settings, screen.until ?? kind?.until)];

  const list = (some: readonly TypedSum[]): string =>
    some.map(({ addends }) => addends.join('.')).join();
  if (!kind?.missing) return [made({ ...rest, facts: list(sums) })];
  return runsOf(sums).map((run) =>
    run[0]!.addends.length === 3
      ? made({ ...rest, sums: 'three', throws: list(run) }, run.length)
      : made({ ...rest, facts: list(run), ...(run[0]!.missing && kind.missing) }),
  );
}

export const titleOfStep = ({ title }: OwnStep, index: number): string =>
  oneLine(title).trim() || `Step ${index + 1}`;

function notesOf({ notes, screens }: OwnStep): string {
  const sums = screens.flatMap((screen) =>
    screen.activity === 'tablets' ? [] : (screen.sums ?? []),
  );
  const listed = sums.length > 0 ? `**Sums:** ${sums.join(', ')}` : '';
  return inert(`${listed}\n\n${notes}`).trim() || 'No notes.';
}

/** The lesson as the player, the notes window and the printout take it. */
export function planOf(lesson: OwnLesson): Plan {
  const title = titleOf(lesson);
  const facts = factsIn(lesson);
  const prose = (text: string): string | undefined => inert(text).trim() || undefined;
  return {
    path: `/teach/mine/own-${lesson.id}/`,
    ...{ title, pageTitle: title, description: title, summary: title },
    ages: [0, 0],
    aim: prose(lesson.aim) ?? 'None is given.',
    kit: prose(lesson.kit) ?? 'The projector.',
    opening: String(
      new URLSearchParams({ title, ...(lesson.picture && { picture1: lesson.picture }) }),
    ),
    steps: lesson.steps.map((step, index) => ({
      id: `step-${step.id}`,
      title: titleOfStep(step, index),
      minutes: step.minutes,
      notes: notesOf(step),
      ask: prose(step.ask),
      answer: prose(step.answer),
      screens: step.screens.flatMap((screen) => screensOf(screen, facts)),
    })),
    sections: lesson.sections.flatMap(({ title, text }, index) =>
      prose(text)
        ? { id: `section-${index}`, title: title.trim() || 'Afterwards', text: prose(text)! }
        : [],
    ),
    practice: facts.length > 0 ? `facts=${factList.write(facts)}` : undefined,
    worksheet: sheetsOf(lesson)[0],
  };
}

/**
 * Why a lesson cannot be played, if it cannot. Its screens are not played to their ends: a long race
 * would pass or fail by the luck of its dice, and any screen can be moved on from.
 */
export function whyUnplayable(lesson: OwnLesson, activities: Activities): Refusal | undefined {
  for (const [index, { screens }] of lesson.steps.entries()) {
    const bad = screens.flatMap(({ sums = [] }) => sums).find((sum) => !readSum(sum));
    if (bad !== undefined) return REFUSALS.unplayable(`step ${index + 1}: “${bad}” is not a sum`);
  }
  const plan = planOf(lesson);
  const [fault] = faultsAtSight(plan, activities, []);
  const number = (id: string): number => plan.steps.findIndex((step) => step.id === id) + 1;
  const placed = fault?.replace(/^(step-[a-z\d-]+)[/\d]*/, (_, id) => `step ${number(id)}`);
  return placed === undefined ? undefined : REFUSALS.unplayable(placed);
}
