import { SEEDS } from '@lib/game';
import { defineLink, whole } from '@lib/platform';

export const WORKSHEET_LINK = defineLink({ level: whole({ min: 1, max: 3 }), seed: whole(SEEDS) });
