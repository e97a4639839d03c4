import { factList } from '@lib/addition';
import { defineLink, shortText } from '@lib/platform';

/** `lesson` opens one of this device's. `copy` makes one from our plan, and `facts` from shaky sums. */
export const MINE_LINK = defineLink({
  lesson: shortText(40),
  copy: shortText(60),
  facts: factList,
  known: factList,
});
