import * as v from 'valibot';
import type { Device } from '@lib/platform';
import type { Activity } from './activity';

/** The state noted under this name, unless the link now asks for something else. */
export function recallState<State>(
  { link, schema }: Activity<State>,
  name: string,
  search: string,
  device: Pick<Device, 'recall'>,
): State | undefined {
  try {
    const state = v.parse(schema, JSON.parse(device.recall(name)!));
    const tidy = (query: string): string => String([...new URLSearchParams(query)].sort());
    // A link that has never been written back may say the same thing in other words.
    const wordings = [search, link.write(link.read(search).state, search)].map(tidy);
    return wordings.includes(tidy(link.write(state, search))) ? state : undefined;
  } catch {
    // There is no note, or it is another release's.
    return undefined;
  }
}
