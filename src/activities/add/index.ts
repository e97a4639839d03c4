import type { Staged } from '@components/stage/staged';
import { Sample } from '@components/sums/Sample';
import { SumView } from '@components/sums/SumView';
import type { SumScene } from '@lib/sums';
import { ADD } from './activity';
import type { Adding } from './adding';
import { AddPanel } from './AddPanel';
import './add.css';

export const activity: Staged<Adding, SumScene> = {
  ...ADD,
  classOf: () => 'add',
  View: SumView,
  Panel: AddPanel,
  Sample,
};
