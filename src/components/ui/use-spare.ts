import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { useNoted } from './use-noted';

/** What was last `made`, so that choosing something else puts it by, even over a reload. */
export function useSpare<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  made: T | undefined,
): T | undefined {
  const [spare, putBy] = useNoted(`spare-${name}`, v.optional(schema), undefined);
  const last = useRef(made);
  useLayoutEffect(() => {
    if (made === undefined && last.current !== undefined) putBy(last.current);
    last.current = made;
  });
  return made ?? spare;
}
