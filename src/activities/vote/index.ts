import type { Staged } from '@components/stage/staged';
import { VOTE, type Vote } from './vote';
import { VoteView } from './VoteView';

export const activity: Staged<Vote> = { ...VOTE, classOf: () => 'vote', View: VoteView };
