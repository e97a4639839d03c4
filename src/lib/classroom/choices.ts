export const ACTIVITIES = ['race', 'add', 'ways'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const PICTURES = ['pips', 'frames', 'line', 'parts'] as const;
export type Picture = (typeof PICTURES)[number];

export const SUM_KINDS = [
  'one',
  'to5',
  'to6',
  'to10',
  'to12',
  'doubles',
  'nearDoubles',
  'ten',
  'pastTen',
  'missing',
] as const;
export type SumKind = (typeof SUM_KINDS)[number];
