import type { Staged } from '@components/stage/staged';
import { THROWS, type Throws } from './throws';
import { ThrowsView } from './ThrowsView';

export const activity: Staged<Throws> = { ...THROWS, classOf: () => 'throws', View: ThrowsView };

// For the experiment's page.
export { changeRules, nextSample, THROW_SIZES, THROW_VIEWS, throwsToLink } from './throws';
export type { Throws } from './throws';
export { useThrown, type Thrown } from './use-thrown';
export { words } from './words';
