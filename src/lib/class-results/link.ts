import { defineLink, oneOf } from '@lib/platform';

export const POOL_LINK = defineLink({ pool: oneOf(['totals', 'waits']) });
