import { loadActivities } from '@activities';
import { activitiesOf } from '@lib/lesson';
import { planOf, REFUSALS, whyUnplayable, type OwnLesson, type Refusal } from '@lib/own-lessons';

/** A lesson from a link or file, once its screens have been checked. */
export async function checked(read: OwnLesson | Refusal): Promise<OwnLesson | Refusal> {
  if (typeof read === 'string') return read;
  const activities = await loadActivities(activitiesOf(planOf(read))).catch(() => undefined);
  return activities ? (whyUnplayable(read, activities) ?? read) : REFUSALS.notLoaded;
}
