import { listOf } from '@lib/language';
import { count, isolate, listNames } from '../grammar';

const roundOf = (round: number, rounds?: number): string =>
  `الجولة ${round}${rounds ? ` من\u00a0${rounds}` : ''}`;

const words: Catalogues['race'] = {
  name: 'سباق الفرق',
  standIns: ['الثعالب', 'النسور', 'الدلافين', 'الأرانب', 'البلابل', 'الغزلان'],
  opening: {
    whoStarts: 'من يبدأ؟',
    how: 'يبدأ صاحب المجموع الأكبر.',
    first: (team) => `البداية مع ${isolate(team)}.`,
    tie: (teams) => `تعادل بين ${listNames(teams)}. نعيد الرمي.`,
  },
  toThrow: (team) => `دور ${isolate(team)}`,
  round: roundOf,
  queued: (dice) => `الرمية التالية: ${dice}`,
  weNeed: (need) => `نحتاج إلى ${need}`,
  teamNeeds: (team, need) => `${isolate(team)}: المطلوب ${need}.`,
  isItOurs: 'هل هذا عددنا؟',
  canWeMake: 'هل نستطيع تكوين عددنا؟',
  move: {
    toHour: (hour) => `نعم! إلى الساعة ${hour}`,
    run: (length) => `نعم! سلسلة من ${length}`,
    crossOff: (numbers) => `نعم! نشطب ${listOf(numbers)}`,
    miss: 'ليس هذه المرة',
    stillNeed: (need) => `ما زلنا نحتاج إلى ${need}`,
    last: 'هذا هو العدد الأخير.',
    sameDice: (need) => `هل تعطي الرمية نفسها ${need}؟`,
  },
  forward: {
    total: 'أظهر المجموع',
    check: 'تحقّق',
    move: 'أظهر النقلة',
    findOut: 'لنكتشف',
    result: 'أظهر النتيجة',
    race: 'عودة إلى السباق',
  },
  result: {
    alone: (numbers) =>
      numbers === 0
        ? 'لم نشطب أي عدد هذه المرة'
        : `شطبنا ${count(numbers, 'number', 'accusative')}!`,
    hour: (hour) => `وصلنا إلى الساعة ${hour}!`,
    draw: 'تعادل: الفوز للجميع!',
    winner: (team) => `الفوز من نصيب ${isolate(team)}!`,
    winners: (teams) => `فوز مشترك: ${listNames(teams)}!`,
    manyWinners: (teams) => `فوز مشترك بين ${count(teams, 'team', 'genitive')}!`,
    scores: 'الأعداد المشطوبة',
    partWay: (team) => `لم تتساوَ الأدوار: لم يكتمل دور ${isolate(team)}.`,
    oneMore: (teams) => `لم تتساوَ الأدوار: دور زائد عند ${listNames(teams)}.`,
    manyHadMore: (teams) => `لم تتساوَ الأدوار: دور زائد عند ${count(teams, 'team', 'genitive')}.`,
    choices: 'أو اضغط زر التقدّم لترى الخيارات',
  },
  tally: {
    headline: 'مجاميعنا',
    throws: (throws) => count(throws, 'throw'),
    line: 'الخط يبيّن المتوقَّع',
    picture: (counts) => `مرات ظهور كل مجموع. ${counts}`,
    pyramid: 'أظهر الهرم',
  },
  teams: { all: 'الفرق', needs: 'المطلوب', down: 'في طريق العودة' },
  tools: {
    cancel: 'ألغِ النرد المختار',
    tally: 'سجلّ المجاميع',
    again: 'سباق آخر',
    finish: 'أنهِ الآن',
  },
  settings: {
    nameOf: (team) => `اسم الفريق ${team}`,
    quick: 'لعب سريع: بلا أسئلة',
    keep: 'تابع هذا السباق',
    restart: 'ابدأ سباقًا جديدًا',
  },
  fitting: (kit, stray) => `رميات ${kit}، وليس ${stray}`,
  saved: { finished: 'انتهى', round: roundOf },
};

export default words;
