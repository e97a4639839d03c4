import { formatNumber, formatPercent, listOf } from '@lib/language';
import { count, countMisses } from '../grammar';

type Often = Parameters<Catalogues['statistics']['luck']['strays']>[0];

const BOUNDS = {
  underOneIn1000: 'أقل من مرة في كل 1,000',
  oneIn100OrLess: 'نحو مرة في كل 100، أو أقل',
  atLeast10In100: '10 مرات على الأقل في كل 100',
};
const times = (often: Often): string =>
  typeof often === 'number' ? `نحو ${count(often, 'time', 'genitive')} في كل 100` : BOUNDS[often];

const cameUp = (commonest: readonly number[], most: number): string =>
  `الأكثر ظهورًا ${listOf(commonest)}: ${count(most, 'time')}${commonest.length > 1 ? ' لكل عدد' : ''}`;

const words: Catalogues['statistics'] = {
  noThrows: 'لا رميات بعد. أي مجموع سيظهر أكثر؟',
  commonest: (throws, commonest, most) =>
    `في ${count(throws, 'throw', 'genitive')}، ${cameUp(commonest, most)}.`,
  ourCommonest: (throws, commonest, most) =>
    `رمينا ${count(throws, 'time', 'accusative')}، و${cameUp(commonest, most)}.`,
  longest: (throws, runs, low, high) =>
    `أطول تجربة أخذت ${count(throws, 'throw', 'accusative')}. حين نجري ${count(runs, 'run', 'accusative')}، تأخذ أطولها من ${formatNumber(low)} إلى ${formatNumber(high)} في تسع مرات من عشر.`,
  luck: {
    tooFewThrows: 'الرميات أقل من أن نميّز بها الحظ من غيره.',
    tooFewWaits: 'النتائج أقل من أن نميّز بها الحظ من غيره. تابعوا الرمي.',
    ordinary: 'الفرق حظ عادي.',
    unusual: 'هذا غير معتاد، لكنه يحدث.',
    suspicious: 'يصعب تفسير هذا بالحظ.',
    strays: (often) => `يبتعد النرد العادل عن المتوقَّع بهذا القدر أو أكثر ${times(often)}.`,
    spread: (often) => `تتوزع فترات الانتظار هكذا بنرد عادل ${times(often)}.`,
    mean: (often) => `يعطي النرد العادل متوسطًا بهذا البعد أو أكثر ${times(often)}.`,
    checkForSlip: 'إن كانت النتائج أُدخلت يدويًا، فابحث عن خطأ في الإدخال.',
  },
  wins: {
    tooFew: 'الألعاب أقل من أن نحكم بها.',
    level: 'هذا أقرب ما يمكن إلى التعادل.',
    judged: (luck, often) =>
      `${{ ordinary: 'قد يكون هذا حظًا', unusual: 'قد يكون هذا أكثر من حظ', suspicious: 'هذا أكثر من حظ' }[luck]}: يظهر مثل هذا الفرق بين لاعبين متكافئين ${times(often)}.`,
  },
  die: {
    tooFew: (throws) => `بعد ${count(throws, 'throw', 'genitive')}، لم تكن الأدلة كافية للحكم.`,
    judged: (throws, luck, often) =>
      `بعد ${count(throws, 'throw', 'genitive')}، ${{ ordinary: 'لا دليل حقيقيًا', unusual: 'هناك بعض الأدلة', suspicious: 'هناك دليل قوي جدًا' }[luck]} على الانحياز: يتفاوت النرد العادل بهذا القدر ${times(often)}.`,
    hidden: 'لو رمينا أكثر لظهر ذلك.',
    fluke: 'وهذه إحدى تلك المرات.',
  },
  due: {
    noneWaiting: (misses) =>
      misses > 0
        ? `لم تبلغ أي تجربة بعدُ ${countMisses(misses, 'accusative')}.`
        : 'لم تبدأ أي تجربة بعد.',
    nextThrow: (runs, misses, hits) =>
      `${misses > 0 ? `التجارب التي بلغت ${countMisses(misses, 'accusative')}` : 'التجارب التي بدأت'}: ${formatNumber(runs)}. أصابت الرمية التالية في ${formatNumber(hits)} منها، أي ${formatPercent(hits / runs)}.`,
    tooFew: 'هذا أقل من أن نحكم به.',
    addRunsOrFewerMisses: 'أضف تجارب، أو قلّل الرميات السابقة.',
    fewerMisses: 'قلّل الرميات السابقة.',
    ask: 'ما رأيكم: هل حان موعده؟',
    notDue: 'هذا احتمال أي رمية جديدة، مع فرق يصنعه الحظ العادي. ليس لظهوره موعد.',
    gap: 'هذا فرق غير معتاد، يصنعه الحظ أحيانًا.',
    addRuns: 'أضف تجارب وشاهد الفرق يضيق.',
    otherMisses: 'جرّب عددًا آخر من الرميات السابقة.',
  },
};

export default words;
