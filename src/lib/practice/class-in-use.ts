import * as v from 'valibot';
import type { Device, Format } from '@lib/platform';

export const HOME_ID = 'HOME';

export const CLASS_IN_USE: Format<string> = { name: 'practice-in-use', schema: v.string() };

export const idInUse = ({ vault }: Device): string => vault.open(CLASS_IN_USE).read() ?? HOME_ID;
