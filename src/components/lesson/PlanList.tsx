import type { JSX } from 'preact';
import { LanguageSwitch } from '@components/ui/LanguageSwitch';
import { PageLink } from '@components/ui/PageLink';
import {
  LESSON_LINK,
  lessonWords as words,
  minutesOf,
  nameOfPlan,
  type BoardPlan,
} from '@lib/lesson';
import { onBoard } from '@lib/stage';

/** What the player shows when no plan is named, or one that does not exist was `asked` for. */
export function PlanList({
  plans,
  asked,
}: {
  plans: readonly BoardPlan[];
  asked?: string;
}): JSX.Element {
  return (
    <div class="plan-list page-width">
      <h2>{words.choose}</h2>
      {asked && <p role="alert">{words.unknown(asked)}</p>}
      <LanguageSwitch path="/lesson/" />
      <ul>
        {plans.map((plan) => (
          <li key={plan.path}>
            <a href={LESSON_LINK.href('/lesson/', { plan: nameOfPlan(plan) })}>
              {onBoard(plan.title)}
            </a>
            <span class="note">{words.about(plan.ages, minutesOf(plan), plan.week, plan.day)}</span>
          </li>
        ))}
      </ul>
      <PageLink path="/teach/">{words.teach}</PageLink>
    </div>
  );
}
