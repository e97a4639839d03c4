import { Fragment, type JSX } from 'preact';
import { nameFact } from '@lib/addition';
import { factsIn, planOf, sheetsOf, threesIn, type OwnLesson } from '@lib/own-lessons';
import { href } from '@lib/platform';
import { PlanStepCard } from '../PlanStepCard';
import { Prose } from '@components/prose/Prose';

/** The lesson's one list of sums, and all that is made from it. */
export function SumsAndSheets({ lesson }: { lesson: OwnLesson }): JSX.Element {
  const sums = [...factsIn(lesson), ...threesIn(lesson)];
  const sheets = sheetsOf(lesson);
  if (sheets.length === 0)
    return (
      <p class="note">
        Sums that are typed into a step also make a worksheet, practice for tablets and a family
        sheet.
      </p>
    );
  return (
    <>
      <p>{sums.map((sum) => nameFact(sum).replaceAll(' ', '\u00a0')).join(', ')}</p>
      <p class="own-sheets screen-only">
        {sheets.map(({ label, path }) => (
          <a key={label} href={href(path)}>
            {label}
          </a>
        ))}
      </p>
    </>
  );
}

/** A teacher's lesson, set out as one of our plans is. */
export function PlanSheet({ lesson }: { lesson: OwnLesson }): JSX.Element {
  const { aim, kit, steps, sections } = planOf(lesson);
  return (
    <div class="prose plan">
      <h2>Aim and kit</h2>
      {lesson.aim.trim() && <Prose text={`**Aim.** ${aim}`} />}
      <Prose text={`**Kit.** ${kit}`} />
      {sheetsOf(lesson).length > 0 && (
        <>
          <h2>Its sums</h2>
          <SumsAndSheets lesson={lesson} />
        </>
      )}
      <h2>The lesson</h2>
      {steps.map((step, index) => (
        <PlanStepCard key={step.id} step={step} number={index + 1} />
      ))}
      {sections.map(({ id, title, text }) => (
        <Fragment key={id}>
          <h2>{title}</h2>
          <Prose text={text} />
        </Fragment>
      ))}
    </div>
  );
}
