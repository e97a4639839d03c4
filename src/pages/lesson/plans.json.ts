import { allPlans } from '@components/plans/all-plans';

export async function GET(): Promise<Response> {
  return Response.json(await allPlans());
}
