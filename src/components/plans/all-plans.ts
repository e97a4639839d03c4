import { getCollection } from 'astro:content';
import type { Plan } from '@lib/lesson';

/** The plans, in teaching order. */
export async function allPlans(): Promise<Plan[]> {
  const entries = await getCollection('plans');
  return entries
    .sort((one, other) => one.data.order - other.data.order)
    .map(({ data }) => data.plan);
}
