import { loadActivities } from '@activities';
import { faultsIn, nameOfPlan, type Plan } from '@lib/lesson';

/** The entries of the plans' collection. A fault in any plan stops the build, and is named. */
export async function checked(
  plans: readonly Plan[],
): Promise<{ id: string; order: number; plan: Plan }[]> {
  const activities = await loadActivities();
  const faults = plans.flatMap((plan) =>
    faultsIn(plan, activities, plans).map((fault) => `${plan.path} ${fault}`),
  );
  if (faults.length > 0) throw new Error(`A lesson plan is faulty:\n${faults.join('\n')}`);
  return plans.map((plan, order) => ({ id: nameOfPlan(plan), order, plan }));
}
