export const ACTIVITY_KEYS = ['race', 'add', 'ways'] as const;
export type ActivityKey = (typeof ACTIVITY_KEYS)[number];

export const PICTURE_NAMES = {
  pips: 'Pips',
  frames: 'Ten frames',
  line: 'Number line',
  parts: 'Part-whole',
};
export type Picture = keyof typeof PICTURE_NAMES;
export const PICTURES = Object.keys(PICTURE_NAMES) as Picture[];

export const SUM_KIND_NAMES = {
  one: 'One die',
  to5: 'Totals to 5',
  to6: 'Totals to 6',
  to10: 'Totals to 10',
  to12: 'Totals to 12',
  doubles: 'Doubles',
  nearDoubles: 'Near doubles',
  ten: 'Making ten',
  pastTen: 'Past ten',
  missing: 'Missing number',
};
export type SumKind = keyof typeof SUM_KIND_NAMES;
export const SUM_KINDS = Object.keys(SUM_KIND_NAMES) as SumKind[];
