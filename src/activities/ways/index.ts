import type { Staged } from '@components/stage/staged';
import { WAYS, type HuntScene } from './activity';
import type { Hunt } from './hunt';
import { HuntView } from './HuntView';

export const activity: Staged<Hunt, HuntScene> = { ...WAYS, classOf: () => 'ways', View: HuntView };
