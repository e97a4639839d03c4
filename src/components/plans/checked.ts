import { loadActivities } from '@activities';
import { faultsIn, type Plan } from '@lib/lesson';

/** A fault in any plan stops the build, and is named. */
export async function checked(plans: Plan[]): Promise<Plan[]> {
  const activities = await loadActivities();
  const faults = plans.flatMap((plan) =>
    faultsIn(plan, activities, plans).map((fault) => `${plan.path} ${fault}`),
  );
  if (faults.length > 0) throw new Error(`A lesson plan is faulty:\n${faults.join('\n')}`);
  return plans;
}
