import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { noteInHistory, recallFromHistory } from '@lib/platform';

/** State that a reload or the back button brings back, but a fresh visit does not. */
export function useNoted<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
): [T, (value: T) => void] {
  const [value, setValue] = useState(initial);
  useLayoutEffect(() => {
    try {
      setValue(v.parse(schema, JSON.parse(recallFromHistory(name)!)));
    } catch {
      // There is no note, or it is another release's.
    }
  }, []);
  return [
    value,
    (next) => {
      setValue(next);
      noteInHistory(name, JSON.stringify(next) ?? '');
    },
  ];
}
