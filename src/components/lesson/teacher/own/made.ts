import { lessonWords, nameOfPlan, type Plan } from '@lib/lesson';
import { copyOf, lessonFromShaky, type MINE_LINK, type OwnLesson } from '@lib/own-lessons';
import { href } from '@lib/platform';

type Asked = ReturnType<typeof MINE_LINK.read>['values'];

/** The lesson that an address asks to have made, or why there is none. */
export async function made(
  { facts, known, copy = '' }: Asked,
  given?: readonly Plan[],
): Promise<OwnLesson | string> {
  if (facts) return lessonFromShaky(facts, known);
  const plans: readonly Plan[] = given ?? (await (await fetch(href('/lesson/plans.json'))).json());
  const plan = plans.find((each) => nameOfPlan(each) === copy.toLowerCase());
  return plan ? copyOf(plan) : lessonWords.unknown(copy);
}
