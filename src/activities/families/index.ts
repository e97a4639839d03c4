import type { Staged } from '@components/stage/staged';
import type { Dealing, DealtScene } from '@lib/dealing';
import { FAMILIES, type FamilyBoard, type FamilySetup } from './families';
import { FamilyView } from './FamilyView';

export const activity: Staged<Dealing<FamilySetup>, DealtScene<FamilyBoard>> = {
  ...FAMILIES,
  classOf: () => 'families',
  View: FamilyView,
};
