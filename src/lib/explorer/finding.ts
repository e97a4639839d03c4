import * as v from 'valibot';
import type { Finds } from '@lib/hunt';
import type { ThrowEvent } from '@lib/probability';
import type { RuleSet } from '@lib/rules';
import { anyThrowSchema } from '@lib/saves';
import { keyOf } from './progress';

/** "Find them yourself": a hunt, which lasts as long as its question does. */
export interface Finding extends Finds {
  readonly key: string;
}

const throws = v.array(anyThrowSchema);

export const findingSchema: v.GenericSchema<unknown, Finding> = v.object({
  key: v.string(),
  found: throws,
  picked: v.optional(throws),
  missed: v.optional(throws),
  told: v.optional(v.boolean()),
});

/** The finding so far, or a fresh one if the question has changed. */
export function findingFor(event: ThrowEvent, rules: RuleSet, sofar?: Finding): Finding {
  const key = keyOf(event, rules);
  return sofar?.key === key ? sofar : { key, found: [] };
}
