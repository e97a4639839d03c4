import * as v from 'valibot';
import { device, type Store } from '@lib/platform';

/** A teacher's own preference, which outlasts any one class. */
export const savedKeyChoice: Store<{ letterKeys: boolean }> = device.vault.open({
  name: 'classroom-keys',
  schema: v.object({ letterKeys: v.boolean() }),
});
