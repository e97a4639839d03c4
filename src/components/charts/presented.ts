import { onDemand } from '@components/ui/on-demand';

/** A chart on the projector, fetched only when it is asked for. */
export const PresentedChart = onDemand(
  'The presenting view',
  async () => (await import('./ChartStage')).ChartStage,
);
