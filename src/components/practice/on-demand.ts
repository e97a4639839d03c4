import { onDemand } from '@components/ui/on-demand';

/** What the first sum does not need. It is fetched at the first answer, ready for when it is wanted. */
export const fetchTheRest = (): Promise<typeof import('./later')> => import('./later');

export const Hint = onDemand('The picture', async () => (await fetchTheRest()).Hint);
export const Finish = onDemand('Your map', async () => (await fetchTheRest()).Finish);
