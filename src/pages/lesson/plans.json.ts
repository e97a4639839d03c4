import { allPlans } from '@components/plans/all-plans';
import { checked } from '@components/plans/checked';

/** The links are checked here, because the development server cannot load views for a collection. */
export async function GET(): Promise<Response> {
  return Response.json(await checked(await allPlans()));
}
