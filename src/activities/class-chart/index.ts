import type { Staged } from '@components/stage/staged';
import { CLASS_CHART, type ClassChart } from './class-chart';
import { ClassChartView } from './ClassChartView';
import { EntryPanel } from './EntryPanel';

export const activity: Staged<ClassChart> = {
  ...CLASS_CHART,
  classOf: () => 'class-chart',
  View: ClassChartView,
  Panel: EntryPanel,
};

// For the pages that pool results. They put this folder's class around these.
export { ClassPool } from './teacher/ClassPool';
export { poolChart } from './pool-chart';
export { ResultsTable } from './teacher/ResultsTable';
export { words } from './words';
