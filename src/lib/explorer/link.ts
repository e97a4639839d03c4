import { defineLink, either, flag, oneOf, throwList, whole } from '@lib/platform';
import { LIMITS } from '@lib/rules';

export const EXPLORER_LINK = defineLink({
  need: either(whole(LIMITS.need), oneOf(['clock'])),
  double: flag,
  view: oneOf(['grid', 'stacks']),
  show: throwList,
});
