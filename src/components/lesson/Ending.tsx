import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Headline } from '@components/stage/Headline';
import { Icon } from '@components/ui/Icon';
import { PageLink } from '@components/ui/PageLink';
import { nameFact } from '@lib/addition';
import { LESSON_LINK, lessonWords as words, nameOfPlan, type BoardPlan } from '@lib/lesson';
import { device, href } from '@lib/platform';
import { markedFacts } from '@lib/practice';
import { STANDARD_RULES } from '@lib/rules';
import { onBoard } from '@lib/stage';

/** As many marked sums as fit on a line. */
const NAMED = 6;

/** The last screen: a finished clock for the class, and what the teacher may want next. */
export function Ending({ plan, next }: { plan: BoardPlan; next?: BoardPlan }): JSX.Element {
  const marked = markedFacts(device);
  const sums = `?activity=add&facts=${marked.map((fact) => fact.join('.')).join()}`;
  return (
    <div class="lesson-ending">
      <Headline text={words.end} />
      <div class="finished" aria-hidden="true">
        <Icon name="tick" />
        <Clock name={words.end} {...clockAt(STANDARD_RULES.goal + 1, STANDARD_RULES)} />
      </div>
      <div class="afterwards">
        {plan.worksheet && (
          <PageLink class="button" path={plan.worksheet.path}>
            {onBoard(plan.worksheet.label)}
          </PageLink>
        )}
        {next && (
          <a class="button" href={LESSON_LINK.href('/lesson/', { plan: nameOfPlan(next) })}>
            {words.nextLesson(onBoard(next.title))}
          </a>
        )}
        {marked.length > 0 && (
          <a class="button" href={href('/classroom/', sums)}>
            {words.marked(marked.slice(-NAMED).map(nameFact), marked.length - NAMED)}
          </a>
        )}
        <PageLink class="button" path="/teach/">
          {words.teach}
        </PageLink>
      </div>
    </div>
  );
}
