import { additionWords, type DiceLook, type Family } from '@lib/addition';

export const ACTIVITY_KEYS = ['race', 'add', 'ways'] as const;
export type ActivityKey = (typeof ACTIVITY_KEYS)[number];

export const keysOf = <Key extends string>(names: Readonly<Record<Key, string>>): Key[] =>
  Object.keys(names) as Key[];

/** `auto` is the picture of each sum's own strategy. */
export const PICTURE_CHOICES = { auto: 'Best picture', ...additionWords.pictures };
export type PictureChoice = keyof typeof PICTURE_CHOICES;

export type Look = DiceLook | 'cover';
export const LOOK_NAMES: Record<Look, string> = {
  dots: 'Dots',
  larger: 'The larger as a numeral',
  numerals: 'Numerals',
  cover: 'Cover the larger after a look',
};

/** The faces that dice to add can have. */
export const FACES_NAMES = { '1-6': 'Ordinary dice', '0-10': 'Dice from 0 to 10' };
export type Faces = keyof typeof FACES_NAMES;

export const SUM_KIND_NAMES = {
  one: 'One die',
  to5: 'Totals to 5',
  to6: 'Totals to 6',
  to10: 'Totals to 10',
  to12: 'Totals to 12',
  to20: 'Totals to 20',
  doubles: 'Doubles',
  nearDoubles: 'Near doubles',
  ten: 'Making ten',
  pastTen: 'Past ten',
  missing: 'Missing number',
  three: 'Three dice',
};
export type SumKind = keyof typeof SUM_KIND_NAMES;

/** What a run of sums is about: a kind of throw, a family of facts, or a link's own list. */
export type TopicKind = SumKind | Family | 'facts';
export const TOPIC_NAMES: Record<TopicKind, string> = {
  ...SUM_KIND_NAMES,
  ...additionWords.families,
  facts: 'Our sums',
};
