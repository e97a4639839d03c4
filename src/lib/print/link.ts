import { factList, FAMILIES } from '@lib/addition';
import { SEEDS } from '@lib/engine';
import { LANGUAGE_CODES } from '@lib/language';
import { defineLink, oneOf, whole } from '@lib/platform';

import { threeNumbers } from './three-dice-sheet';
import { TOPICS } from './topic-sheet';

const SUMS = { family: oneOf(FAMILIES), facts: factList };

export const WORKSHEET_LINK = defineLink({
  level: whole({ min: 1, max: 3 }),
  topic: oneOf(TOPICS),
  ...SUMS,
  throws: threeNumbers,
  seed: whole(SEEDS),
});

export const FAMILY_SHEET_LINK = defineLink({ lang: oneOf(LANGUAGE_CODES), ...SUMS });
