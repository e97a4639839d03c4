import type { Staged } from '@components/stage/staged';
import { TABLETS, type Tablets } from './tablets';
import { TabletsView } from './TabletsView';

export const activity: Staged<Tablets> = {
  ...TABLETS,
  classOf: () => 'tablets',
  View: TabletsView,
};
