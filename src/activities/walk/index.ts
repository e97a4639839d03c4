import type { Staged } from '@components/stage/staged';
import { WALK, type Walk, type WalkScene } from './walk';
import { WalkView } from './WalkView';

export const activity: Staged<Walk, WalkScene> = { ...WALK, classOf: () => 'walk', View: WalkView };
