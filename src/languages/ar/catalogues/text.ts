import { listOf } from '@lib/language';
import { commas, count, ltr, quote } from '../grammar';

const GAMES = { clock: 'Round the Clock', centennial: 'Centennial' };
const TURNS = { single: 'رمية واحدة', rollOn: 'رمية بعد كل إصابة', three: 'ثلاث رميات' };
const STEPS = { single: 'عدد واحد في كل رمية', doubleStep: 'الخطوة المزدوجة', run: 'السلاسل' };
const VERDICTS = {
  miss: 'لا إصابة',
  single: 'إصابة بنرد',
  total: 'إصابة بالمجموع',
  adding: 'إصابة بالجمع',
  doubleStep: 'إصابة بخطوة مزدوجة',
};

/** "With two dice" reads the same alone and in a sentence, where a bare dual would change case. */
const withDice = (dice: number): string => ['بنرد واحد', 'بنردين', 'بثلاثة أحجار نرد'][dice - 1]!;
const its = (dice: number): string => ['أوجهه', 'أوجههما', 'أوجهها'][dice - 1]!;

const words: Catalogues['text'] = {
  rules: {
    games: GAMES,
    turnNames: TURNS,
    turnRules: {
      single: 'الدور رمية واحدة.',
      rollOn: 'كل إصابة تمنحك رمية أخرى.',
      three: 'الدور ثلاث رميات.',
    },
    steps: STEPS,
    stepTitles: STEPS,
    otherGame: (dice, back, run) => commas([dice, back && 'ذهابًا وعودة', run && 'مع السلاسل']),
    summary: ({ game, dice, course, step, turn, rounds }) =>
      commas([
        dice,
        [game && ltr(GAMES[game]), course && `حتى ${course.goal}`, course?.back && 'ثم العودة']
          .filter(Boolean)
          .join(' '),
        step && STEPS[step],
        turn && TURNS[turn],
        rounds && count(rounds, 'round'),
      ]),
  },
  dice: {
    names: ['النرد الأزرق', 'النرد البرتقالي', 'النرد الوردي'],
    kinds: {
      sides4: '4 أوجه',
      sides6: '6 أوجه',
      sides8: '8 أوجه',
      sides10: '10 أوجه',
      sides12: '12 وجهًا',
      digits: 'من 0 إلى 9',
      loaded: 'منحاز إلى 6',
    },
    any: (dice) => ['نرد واحد', 'نردان', 'ثلاثة أحجار نرد'][dice - 1]!,
    ordinary: (dice) => `${withDice(dice)} ${['عادي', 'عاديين', 'عادية'][dice - 1]}`,
    sided: (dice, sides) => `${withDice(dice)} من ${count(sides, 'face', 'genitive')}`,
    numbered: (dice, first, last) => `${withDice(dice)} ${its(dice)} من ${first} إلى ${last}`,
    marked: (dice, faces) => `${withDice(dice)} ${its(dice)} ${faces.join('، ')}`,
    notAFace: (typed, { min, max }) =>
      `${quote(typed)} ليس عددًا صحيحًا من ${min} إلى ${max}. ضع مسافة بين الأوجه.`,
    wrongFaceCount: (faces, { min, max }) =>
      `يحتاج النرد إلى ما بين ${min} و${count(max, 'face', 'genitive')}، وليس ${faces}.`,
  },
  throws: {
    onADie: (number) => `${number} على نرد`,
    label: (dice, verdict, run) =>
      `${listOf(dice)}: ${VERDICTS[verdict]}${run ? `، سلسلة من ${run}` : ''}`,
    hit: 'إصابة.',
    miss: 'لا إصابة.',
    crossedOff: (numbers) => `شُطب ${listOf(numbers)}`,
    missed: (need) => `لم يظهر ${need}`,
  },
  whyMissed: {
    onlyDie: (need, face) => `ظهر على النرد ${face}، وليس ${need}.`,
    neitherDie: (need) => `لم يظهر ${need} على أي من النردين.`,
    neitherDieNorTotal: (need, total) => `لم يظهر ${need} على أي من النردين، والمجموع ${total}.`,
    wrongTotal: (need, total) => `المجموع ${total}، وليس ${need}.`,
    noDie: (need) => `لم يظهر ${need} على أي نرد.`,
    noDieNorSum: (need, total) =>
      `لم يظهر ${need} على أي نرد، ولا يعطيه جمع نردين، ومجموع الثلاثة ${total}.`,
    noSum: (need, total) => `لا يوجد نردان مجموعهما ${need}، ومجموع الثلاثة ${total}.`,
  },
  whyHit: {
    onlyDie: (need) => `ظهر ${need} على النرد.`,
    oneDie: (need) => `ظهر ${need} على نرد.`,
    bothDice: (need) => `ظهر ${need} على النردين، ويُحتسب مرة واحدة.`,
    twoOfThree: (need) => `ظهر ${need} على نردين، ويُحتسب مرة واحدة.`,
    allThree: (need) => `ظهر ${need} على الأحجار الثلاثة، ويُحتسب مرة واحدة.`,
    addUp: (need, faces) => `مجموع ${listOf(faces)} هو ${need}.`,
    totalInstead: (need) => `لم يظهر ${need} على أي من النردين، لكنه مجموعهما.`,
    total: (need) => `المجموع ${need}.`,
    doubleStep: (need, next) => `ظهر ${need} على نرد و${next} على الآخر: خطوة مزدوجة.`,
    run: (further) => `والرمية نفسها تعطي بعده ${listOf(further)}.`,
  },
  whyNotNext: {
    onADie: (next) => `على العدد ${next} أن ينتظر: عدد واحد في كل رمية.`,
    usedUp: (need, next) => `استُخدم ${need}، فلا يدخل في تكوين ${next} أيضًا.`,
    total: (next) => `المجموع ${next}، لكن عليه أن ينتظر: عدد واحد في كل رمية.`,
    adding: (next) => `الرمية تعطي ${next} أيضًا، لكن عليه أن ينتظر: عدد واحد في كل رمية.`,
  },
  minutes: (minutes) => count(minutes, 'minute'),
  veryLong: (minutes, secondsAThrow) =>
    `هذه لعبة طويلة جدًا: نحو ${count(minutes, 'minute', 'genitive')} للاعب واحد، بمعدل ${count(secondsAThrow, 'second', 'genitive')} للرمية. لتقصيرها اختر هدفًا أصغر أو حدّد عدد الجولات.`,
};

export default words;
