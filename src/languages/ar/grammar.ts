import { formatShort, listOf, plural } from '@lib/language';

/** Keeps a number sentence, a fraction or a link setting in left-to-right order. */
export const ltr = (text: string): string => `\u2066${text}\u2069`;

/** Keeps text that may be in either script, such as a name, from reordering its neighbours. */
export const isolate = (text: string): string => `\u2068${text}\u2069`;

export const quote = (text: string): string => `«${isolate(text)}»`;

export const listNames = (names: readonly string[]): string => listOf(names.map(isolate));

/** Leaves out the parts that are absent. */
export const commas = (parts: readonly unknown[]): string => parts.filter(Boolean).join('، ');

/** The singular, and the plural that follows 3 to 10. Those that end in ة are feminine. */
const NOUNS = {
  character: ['حرف', 'أحرف'],
  choice: ['اختيار', 'اختيارات'],
  circle: ['دائرة', 'دوائر'],
  class: ['صف', 'صفوف'],
  counter: ['قطعة', 'قطع'],
  device: ['جهاز', 'أجهزة'],
  dot: ['نقطة', 'نقاط'],
  duck: ['بطة', 'بطات'],
  face: ['وجه', 'أوجه'],
  file: ['ملف', 'ملفات'],
  finger: ['إصبع', 'أصابع'],
  fish: ['سمكة', 'سمكات'],
  game: ['لعبة', 'ألعاب'],
  hit: ['إصابة', 'إصابات'],
  hour: ['ساعة', 'ساعات'],
  lesson: ['درس', 'دروس'],
  line: ['سطر', 'أسطر'],
  minute: ['دقيقة', 'دقائق'],
  number: ['عدد', 'أعداد'],
  player: ['لاعب', 'لاعبين'],
  pupil: ['تلميذ', 'تلاميذ'],
  rabbit: ['أرنب', 'أرانب'],
  result: ['نتيجة', 'نتائج'],
  round: ['جولة', 'جولات'],
  run: ['تجربة', 'تجارب'],
  second: ['ثانية', 'ثوانٍ'],
  set: ['جلسة', 'جلسات'],
  square: ['مربع', 'مربعات'],
  sum: ['مسألة', 'مسائل'],
  team: ['فريق', 'فرق'],
  throw: ['رمية', 'رميات'],
  time: ['مرة', 'مرات'],
  total: ['مجموع', 'مجاميع'],
  try: ['محاولة', 'محاولات'],
  vote: ['صوت', 'أصوات'],
  way: ['طريقة', 'طرق'],
} as const;

type Case = 'nominative' | 'accusative' | 'genitive';

/** "رمية واحدة", "رميتان", "5 رميات", "12 رمية". One and two are shown by the noun, with no digit. */
export function count(
  number: number,
  noun: keyof typeof NOUNS,
  inCase: Case = 'nominative',
): string {
  const [singular, several] = NOUNS[noun];
  const feminine = singular.endsWith('ة');
  const accusative = feminine ? singular : `${singular}ًا`;
  const masculineOne = inCase === 'accusative' ? `${accusative} واحدًا` : `${singular} واحد`;
  const digits = formatShort(number);
  return plural(number, {
    zero: `${digits} ${singular}`,
    one: feminine ? `${singular} واحدة` : masculineOne,
    two: `${singular.replace(/ة$/, 'ت')}${inCase === 'nominative' ? 'ان' : 'ين'}`,
    few: `${digits} ${several}`,
    many: `${digits} ${accusative}`,
    other: `${digits} ${singular}`,
  });
}

/** "8 رميات بلا إصابة". The nouns for a miss all mean a failure or a mistake. */
export const countMisses = (number: number, inCase?: Case): string =>
  `${count(number, 'throw', inCase)} بلا إصابة`;

/** "5 فترات انتظار". The word for waiting has no plural in everyday use. */
export const countWaits = (number: number, inCase: Case = 'nominative'): string =>
  plural(number, {
    one: 'فترة انتظار واحدة',
    two: inCase === 'nominative' ? 'فترتا انتظار' : 'فترتي انتظار',
    few: `${formatShort(number)} فترات انتظار`,
    other: `${formatShort(number)} فترة انتظار`,
  });
