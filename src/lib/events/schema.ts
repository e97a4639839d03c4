import * as v from 'valibot';
import type { ThrowEvent } from '@lib/probability';

export const eventSchema: v.GenericSchema<unknown, ThrowEvent> = v.variant('kind', [
  v.object({ kind: v.picklist(['number', 'total']), value: v.pipe(v.number(), v.integer()) }),
  v.object({ kind: v.picklist(['double', 'even', 'six']) }),
]);
