import * as v from 'valibot';
import { ADDENDS, factList, FAMILIES, type Fact, type Family } from '@lib/addition';
import { currentLanguage, pathIn } from '@lib/language';
import { defineLink, linkedSettings, oneOf, reachOf } from '@lib/platform';
import { isHome, PRACTICE_LINK, type Register } from '@lib/practice';
import type { Activity } from '@lib/stage';
import { words } from './words';

/** The sums to practise. With neither, practice chooses for each child. */
export interface Tablets {
  facts?: readonly Fact[];
  family?: Family;
}

/**
 * What the code holds, given the site's own address with its last stroke. There is none where no
 * other device could open it.
 */
export function addressToSend(
  { facts, family }: Tablets,
  register: Register,
  site: string | undefined,
): string | undefined {
  if (!site || reachOf(site) === 'device') return undefined;
  // Not `for`, which a tablet with no class ignores: its answers would then belong to nobody.
  const joins = isHome(register) ? undefined : register;
  const page = pathIn(currentLanguage(), '/practise/').slice(1);
  return site + page + PRACTICE_LINK.query({ class: joins, facts, family });
}

const addend = v.picklist(ADDENDS);

export const TABLETS: Activity<Tablets> = {
  link: linkedSettings(defineLink({ facts: factList, family: oneOf(FAMILIES) }), {}),
  schema: v.object({
    facts: v.optional(
      v.pipe(
        v.array(v.strictTuple([addend, addend])),
        v.nonEmpty(),
        v.maxLength(ADDENDS.length ** 2),
      ),
    ),
    family: v.optional(v.picklist(FAMILIES)),
  }),
  step: () => undefined,
  scene: () => ({ headline: words.headline }),
  tools: () => [],
};
