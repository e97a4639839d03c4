import * as v from 'valibot';
import type { Setting } from '@lib/platform';

/** Saved text is held to the rule of the link setting that it came from. */
export function acceptedBy(setting: Setting<string>): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.string(),
    v.check((text) => setting.read(text) !== undefined),
  );
}
