import { formatNumber, formatPercent } from '@lib/language';
import { count } from '../grammar';
import { describeKit, describeRules } from '@lib/text';

const words: Catalogues['runs'] = {
  howLongAGame: 'كم تطول اللعبة كاملة؟',
  howLongUntil: (need) => `كم ننتظر حتى يظهر ${need}؟`,
  whereDidTheyGo: 'أين ذهبت الرميات؟',
  isItDue: 'هل حان موعده؟',
  waits: (need, kit) => `انتظار العدد ${need}${kit ? `، ${describeKit(kit)}` : ''}`,
  soloGames: (rules) => `ألعاب فردية: ${describeRules(rules)}`,
  context: (name, runs) => `${name}. ${count(runs, 'run')}`,
  whatShape: 'ما الشكل الذي ستصنعه الأعمدة؟ وأين سيكون أعلاها؟',
  expect: (mean, median) =>
    `الخط يبيّن المتوقَّع: المتوسط ${count(mean, 'throw')}، وينتهي النصف خلال ${count(median, 'throw', 'genitive')}.`,
  firstRun: (throws) =>
    `احتاجت التجربة الأولى إلى ${count(throws, 'throw', 'genitive')}. فماذا عن التالية؟`,
  averages: (mean, median) =>
    `المتوسط ${count(mean, 'throw')}، وانتهى النصف خلال ${count(median, 'throw', 'genitive')}.`,
  lastBar: (runs, throws) =>
    `العمود الأخير يضم ما زاد على ${count(throws, 'throw', 'genitive')}: ${count(runs, 'run')}.`,
  exactMean: (mean) => `المتوسط الدقيق ${count(mean, 'throw')}.`,
  whichTakesMost: 'أي عدد سيحتاج إلى أكثر الرميات؟',
  tookMost: (need, comingDown, throws, share) =>
    `العدد ${need}${comingDown ? ' في طريق العودة' : ''} أخذ أكثر الرميات: ${count(throws, 'throw')} في اللعبة، أي ${formatPercent(share, 0)} منها كلها.`,
  watchOne: 'شاهد تجربة',
  skip: 'انتقل إلى النهاية',
  runTo: (runs) => `جرّب حتى ${formatNumber(runs)}`,
  showExpected: 'أظهر المتوقَّع',
  watchAnother: 'شاهد أخرى',
  startAgain: 'ابدأ من جديد',
  watched: {
    clock: 'هذه التجربة',
    howMany: 'كم رمية؟',
    beatTheMean: 'هل تكون أسرع من المتوسط؟',
    guess: 'خمّنوا.',
    guessFor: (need) => `خمّنوا للعدد ${need}.`,
    throwNumber: (number) => `الرمية ${formatNumber(number)}`,
    onItGoes: 'ونتابع…',
    stillNo: (need) => `لم يظهر ${need} بعد…`,
    finished: (throws) => [count(throws, 'throw'), 'حتى النهاية'],
    made: (throws, need) => [count(throws, 'throw'), `حتى ظهر ${need}`],
  },
  chart: {
    simulated: 'المحاكاة',
    missesSoFar: 'الرميات السابقة بلا إصابة',
    nextThrowHit: 'أصابت الرمية التالية',
    spent: (rules) => `الرميات التي أخذها كل عدد. ${describeRules(rules)}`,
    numberNeeded: 'العدد المطلوب',
    meanThrows: 'متوسط الرميات',
  },
};

export default words;
