import type { ComponentChildren } from 'preact';
import { onDemand } from '@components/ui/on-demand';

type Draw = (parts: typeof import('./later-parts')) => ComponentChildren;

/** Draws with the parts that the first screen has no need of. They all come with the first throw. */
export const Later = onDemand<{ children: Draw }>('This part of the lesson', async () => {
  const parts = await import('./later-parts');
  return ({ children }) => children(parts);
});
