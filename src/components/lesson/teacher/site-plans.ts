import type { Plan } from '@lib/lesson';
import { href } from '@lib/platform';

/** Our plans in full, with their notes. */
export async function fetchPlans(): Promise<readonly Plan[]> {
  return (await fetch(href('/lesson/plans.json'))).json();
}
