import { lessonWords, planNamed, type Plan } from '@lib/lesson';
import { copyOf, lessonFromShaky, type MINE_LINK, type OwnLesson } from '@lib/own-lessons';
import { fetchPlans } from '../site-plans';

type Asked = ReturnType<typeof MINE_LINK.read>['values'];

/** The lesson that an address asks to have made, or why there is none. */
export async function made(
  { facts, known, copy = '' }: Asked,
  given?: readonly Plan[],
): Promise<OwnLesson | string> {
  if (facts) return lessonFromShaky(facts, known);
  const plans = given ?? (await fetchPlans());
  const plan = planNamed(copy, plans);
  return plan ? copyOf(plan) : lessonWords.unknown(copy);
}
