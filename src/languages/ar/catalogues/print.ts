import { formatShort, listOf, rich } from '@lib/language';
import { count, countMisses, ltr } from '../grammar';
import { additionWords } from '@lib/addition';

const LEVEL_TITLES: Record<number, string> = {
  1: 'عُدّ النقاط',
  2: 'العدّ التصاعدي والأضعاف',
  3: 'العشرة وما بعدها',
};
const WITHIN_20 = 'الجمع ضمن 20';

const words: Catalogues['print'] = {
  page: {
    print: 'اطبع',
    printByMenu: 'اختر «طباعة» من قائمة المتصفح.',
    allSheets: 'كل الأوراق',
    runsOver: `إن ظهرت صفحتان في المعاينة، فاختر الاتجاه العمودي، أو مقياس ${ltr('90%')}.`,
  },
  sheet: {
    site: 'Round the Clock',
    name: 'الاسم',
    names: 'الأسماء',
    hit: 'إصابة',
    miss: 'لا',
    need: (need, bold) => rich`المطلوب ${bold(need)}`,
    rule: (goal) => `عدد واحد في كل رمية، من 1 إلى ${goal} بالترتيب.`,
    dieOrTotal: 'يُحتسب أحد النردين أو المجموع.',
    dieOrTotalUpTo: (highest) =>
      `حتى ${highest}، يُحتسب أحد النردين أو المجموع. بعد ذلك، المجموع فقط.`,
  },
  drawn: {
    blank: 'فراغ',
    ticked: 'عليه علامة صح',
    clock: (goal) => `ساعة من 1 إلى ${goal}`,
    pips: (pips) => count(pips, 'dot'),
    withBlankDie: (face) => `${face} ونرد فارغ`,
    tenFrames: (dots) => `إطارا عشرة فيهما ${count(dots, 'dot')}`,
  },
  clocks: {
    title: (goal) => `ساعات حتى ${goal}`,
    howTo: (goal, bold) =>
      rich`ابدأوا بالعدد 1. تناوبوا على رمي النردين. اشطبوا أو لوّنوا كل عدد تكوّنونه. ${bold(`يفوز أول من يصل إلى ${goal}.`)}`,
  },
  scores: {
    title: 'ورقة النتائج',
    game: (number) => `اللعبة ${number}`,
    winner: 'الفائز',
  },
  rules: {
    title: 'طريقة اللعب',
    aim: (bold) =>
      rich`تسابقوا إلى رمي الأعداد من 1 إلى 12 بالترتيب. تحتاجون إلى ${bold('نردين')} وقلم وقائمة من 1 إلى 12 لكل لاعب. الأفضل من لاعبَين إلى أربعة.`,
    steps: (bold) => [
      rich`يبدأ صاحب الرمية الأكبر. يحتاج الجميع إلى 1 في البداية.`,
      rich`في دورك، ارمِ النردين مرة واحدة. ثم مرّرهما.`,
      rich`${bold('من 1 إلى 6،')} يُحتسب عددك على أحد النردين أو في المجموع.`,
      rich`${bold('من 7 إلى 12،')} يجب أن يكون عددك هو المجموع.`,
      rich`أصبت؟ اشطب عددك. الآن تحتاج إلى العدد التالي.`,
      rich`لم تُصب؟ لا تخسر شيئًا. حاول في دورك التالي.`,
      rich`${bold('يفوز أول من يشطب 12.')}`,
    ],
    settling: 'عند الخلاف',
    rulings: (meanWait, bold) => [
      rich`${bold('عدد واحد في كل رمية،')} حتى لو ظهر عددك التالي على النرد الآخر.`,
      rich`${bold('لا ادّخار.')} العدد الذي ستحتاج إليه لاحقًا لا ينفعك الآن.`,
      rich`${bold('سقط النرد أو وقف مائلًا؟')} أعد رمي النردين.`,
      rich`${bold('ليس لظهور 12 موعد.')} يحتاج إلى ${count(meanWait, 'throw', 'genitive')} في المتوسط، مهما انتظرت.`,
    ],
    otherWays: 'طرق لعب أخرى',
    stopSooner: (minutesTo, bold) =>
      rich`${bold('توقفوا مبكرًا.')} يحتاج لاعبان إلى نحو ${count(minutesTo[12], 'minute', 'genitive')} لبلوغ 12، أو ${count(minutesTo[9], 'minute', 'genitive')} لبلوغ 9، أو ${count(minutesTo[6], 'minute', 'genitive')} لبلوغ 6.`,
    tenTurns: (bold) => rich`${bold('عشرة أدوار لكل لاعب.')} يفوز من يشطب أكثر.`,
    doubleStep: (need, dice, gained, bold) =>
      rich`${bold('الخطوة المزدوجة.')} اتفقوا أولًا على احتساب كل نرد. فإن كنت تحتاج إلى ${need} ورميت ${dice} شطبت ${listOf(gained)}.`,
  },
  centennial: {
    title: 'Centennial',
    foot: (goal) => `ثلاثة أحجار نرد، وقطعة لكل لاعب. من 1 إلى ${goal}، ثم عودة إلى 1، بالترتيب.`,
    track: (goal) => `مسار من 1 إلى ${goal} ثم عودة إلى 1`,
    throwAll: (bold) =>
      rich`${bold('ارمِ الأحجار الثلاثة.')} كوّن عددك التالي بنرد واحد، أو بجمع اثنين، أو الثلاثة.`,
    keepGoing: (bold) =>
      rich`${bold('تابع.')} استخدم الرمية نفسها للعدد الذي يليه. ضع قطعتك على آخر عدد تكوّنه.`,
    makes: (dice) => rich`الرمية ${dice} تعطي`,
    keepWatch: (bold) =>
      rich`${bold('انتبه.')} إن غفل الرامي عن عدد يحتاج إليه، وكنت تحتاج إليه أيضًا، فخذه.`,
    start: 'البداية',
    finish: 'الأول هنا يفوز',
  },
  grid: {
    title: (throws) => `الرميات الـ${throws}`,
    filledIn: 'محلولة',
    howTo: 'النرد الداكن يحدد الصف، والنرد الفاتح يحدد العمود.',
    writeTotals: 'اكتب كل مجموع.',
    filled: (throws) => `الرميات الـ${throws}، ستة في ستة، مع مجاميعها`,
    blank: (throws) => `الرميات الـ${throws}، ستة في ستة، فارغة`,
    total: 'المجموع',
    squares: 'كم مربعًا؟',
    ringOnes: 'حوّط كل مربع يظهر فيه 1 على نرد. كم مربعًا وجدت؟',
    countHits: (need) => `تحتاج إلى ${need}. كم مربعًا فيه إصابة، بنرد أو بالمجموع؟`,
    outOf: (box, throws) => rich`${box} من ${throws}`,
  },
  sentences: {
    title: 'جملنا العددية',
    howTo: (dice) =>
      rich`اكتب عددك. ارمِ، ثم اكتب الجملة العددية. إصابة أم لا؟ ضع علامة. هكذا نكتب ${dice}.`,
    iNeed: 'عددي',
    myThrow: 'رميتي',
    afterAHit: 'بعد كل إصابة، اشطب العدد تحت اسمك. من يصل أبعد؟',
  },
  tally: {
    title: 'علامات العدّ والانتظار',
    tally: (throws) => `سجّل ${count(throws, 'throw', 'accusative')}`,
    keepCount: 'اشطب دائرة صغيرة في كل مرة حتى لا تنسى العدد.',
    circles: (circles) => count(circles, 'circle'),
    totalsHeadings: ['الناتج', 'علامات العدّ', 'تكرارنا', 'تكرار الصف'],
    ourCommonest: 'المجموع الأكثر ظهورًا عندنا',
    classCommonest: 'الأكثر ظهورًا في الصف',
    wait: 'انتظر العدد 12',
    howToWait: (dice) =>
      rich`عُدّ الرميات حتى تحصل على ${dice}، واحسب هذه الرمية معها. ثم ابدأ من جديد.`,
    waitsHeadings: ['المرة', 'علامات عدّ الرميات', 'الرميات'],
    isItDue: (misses, box) =>
      rich`بعد ${countMisses(misses, 'genitive')}، احتمال 12 ${box()} يزيد ${box()} ينقص ${box()} يبقى كما هو.`,
  },
  probability: {
    title: 'هل لظهور 12 موعد؟',
    answers: 'الأجوبة',
    count: {
      title: '1. عُدّ الرميات',
      hint: 'اكتب كل مجموع. ثم استعن بالشبكة لتملأ الجدول.',
      headings: (throws) => ['الحدث', 'الاحتمال', `المتوقَّع في ${throws}`],
    },
    experiment: {
      title: '2. التجربة والنظرية',
      hint: (throws, sevens) =>
        `في ${count(throws, 'throw', 'genitive')}، ظهر المجموع 7 لأحد الصفوف ${count(sevens, 'time', 'accusative')}.`,
      ask: (box) => rich`التكرار النسبي للمجموع 7 هو ${box}. هل يعني هذا أن نردهم غير عادل؟ فسّر.`,
      answer: (expected, chance) =>
        `لا. المتوقَّع ${expected}، والفرق حظ عادي. برميات أكثر يُرجَّح اقتراب التكرار النسبي من ${formatShort(chance, 3)}.`,
    },
    fairness: {
      title: '3. عادل أم منحاز؟',
      hint: 'نردان غامضان، ظهر 6 على كل منهما في ربع رمياته.',
      ask: (weaker, stronger) =>
        rich`أي الدليلين أقوى، ولماذا؟ ${weaker} 3 من 12، أم ${stronger} 150 من 600`,
      answer: 'كثيرًا ما يعطي النرد العادل ستةً زائدة في 12 رمية. ولا يكاد يزيدها 50 مرة في 600.',
    },
    waiting: {
      title: '4. انتظار العدد 12',
      hint: (waits) => `عدد الرميات التي انتظرتها أربع مجموعات: ${listOf(waits)}.`,
      ask: (mean, median, longRun) =>
        rich`المتوسط ${mean} والوسيط ${median}. وعلى المدى الطويل، المتوسط ${longRun}.`,
    },
    due: {
      title: '5. هل حان موعده؟',
      hint: (need) => `لاعب يحتاج إلى ${need}، ورمى ثماني مرات بلا إصابة.`,
      ask: (need, box, throws) =>
        rich`احتمال ${need} في الرمية التالية ${box} من ${throws}. اكتب الرميات. هل يؤثر ما سبق؟`,
      answer: 'لا. النرد لا يتذكّر، فالاحتمال نفسه في كل رمية.',
    },
  },
  worksheet: {
    levelTitle: (level) => LEVEL_TITLES[level]!,
    levelAnswers: (level) => `الأجوبة: ${LEVEL_TITLES[level]!}`,
    factsTitle: WITHIN_20,
    factsAnswers: `الأجوبة: ${WITHIN_20}`,
    factsFoot: 'المسألة صعبة؟ مثّلها بقطع عدّ من لونين.',
    ofLevel: (level, sheet) => `المستوى ${level}، الورقة ${sheet}`,
    ofFamily: (family, sheet) => `${additionWords.families[family]}، الورقة ${sheet}`,
    ofList: (sheet) => `مسائل للتدريب، الورقة ${sheet}`,
    tasks: {
      howMany: { title: 'ما العدد؟', hint: 'هل تعرفه دون أن تعدّ؟' },
      countAll: { title: 'ما المجموع؟', hint: 'عُدّ النقاط كلها.' },
      countOn: { title: 'عُدّ تصاعديًا', hint: 'ابدأ من العدد الأكبر. اقفز على المسار.' },
      doubles: { title: 'الأضعاف وأشباهها', hint: 'كل ضِعف يساعدك في المسألة التي تحته.' },
      makeTen: { title: 'كوّن عشرة', hint: 'ارسم نقاط النرد. املأ الإطار العلوي أولًا.' },
      missing: { title: 'النرد المفقود', hint: 'ارسم نقاطه، واكتب العدد.' },
      hitOrMiss: {
        title: 'إصابة أم لا؟',
        hint: 'انظر إلى كل نرد، ثم إلى المجموع. اختر خانة واحدة.',
      },
    },
    allWays: (total) => ({
      title: `جِد كل رمية مجموعها ${total}`,
      hint: 'قد لا تحتاج إلى كل الفراغات.',
    }),
    pictured: 'استعن بالصورة',
    plain: 'والآن في ذهنك',
    missing: 'ما العدد المفقود؟',
    sameInBoth: 'اكتب العدد نفسه في الخانتين.',
    pencil: {
      partners: 'املأ الفراغات.',
      bridging: 'انقل قطعًا لتكمل العشرة.',
      line: 'ابدأ من العدد الأكبر، وارسم القفزات.',
      rows: 'حوّط الضِّعف.',
      frames: 'ابحث عن الخمسات والعشرات.',
    },
  },
  topics: {
    names: {
      sums: 'مسائل الجمع',
      stories: 'قصص الأعداد',
      families: 'عائلات الحقائق',
      three: 'ثلاثة أحجار نرد',
    },
    answers: {
      stories: 'قصص الأعداد: الأجوبة',
      families: 'عائلات الحقائق: الأجوبة',
      three: 'ثلاثة أحجار نرد: الأجوبة',
    },
    edition: (sheet) => `الورقة ${sheet}`,
    howTo: {
      stories: 'استمع إلى كل قصة. ثم اكتب جملتها العددية.',
      families: 'جِد العدد المفقود. ثم اكتب الجمل التي تناسب الصورة.',
    },
    foot: {
      stories: 'مثّل كل قصة بقطع العدّ أولًا.',
      families: 'لا يهم ترتيب الجملتين من النوع نفسه. للضِّعف جملتان فقط.',
      three: 'اجمع بأي ترتيب. المجموع لا يتغيّر.',
    },
  },
  threeDice: {
    ten: { title: 'جِد عشرة', hint: 'حوّط نردين مجموعهما 10. ثم أضف الثالث.' },
    double: { title: 'جِد ضِعفًا', hint: 'حوّط عددين متماثلين واكتب مجموعهما. ثم أضف الثالث.' },
    plain: { title: 'اختر عددين', hint: 'أي عددين ستجمع أولًا؟' },
    accepts: (highest) => `رميات من ثلاثة أعداد من 0 إلى ${highest}، مثل ${ltr('634,255')}`,
  },
  worksheetMaker: {
    kind: 'نوع الورقة',
    anyWithinTen: 'أي مسائل ضمن 10',
    numbers: 'الأعداد',
    level: 'المستوى',
    sheetNumber: 'رقم الورقة',
    sums: 'أو مسائل ضمن 20',
    noSums: 'اختر نوع المسائل…',
    tooMany: (room, sums) =>
      `تتسع الورقة لـ${room} من أصل ${count(sums, 'sum', 'genitive')}. كل ورقة جديدة تختار من جديد.`,
    newSheet: 'ورقة جديدة',
    worksheet: 'ورقة العمل',
    answers: 'الأجوبة',
  },
  familyMaker: {
    language: 'اللغة',
    unchecked: 'كل اللغات عدا الإنجليزية ترجمها نموذج ذكاء اصطناعي، ولم يراجعها متحدث أصلي.',
    sums: 'مسائل هذا الأسبوع',
    noSums: 'أسطر للكتابة',
    tooMany: (room) => `تتسع الورقة لأول ${count(room, 'sum', 'genitive')} منها.`,
    withCode: 'رمز QR يفتح هذا الموقع بلغة الورقة. اختر بعض المسائل ليفتح تدريبًا عليها وحدها.',
    withoutCode: 'لم يُطبع العنوان ولا رمز QR، لأن هذه النسخة من الموقع لا تُفتح من البيت.',
  },
  sumsField: {
    ownList: 'قائمتي الخاصة…',
    list: 'قائمة مسائلك',
    badList: `اكتب مسائل من عددين من 0 إلى 10، بينها فواصل: ${ltr('8 + 5, 7 + 6')}. حتى ذلك الحين تبقى في الورقة قائمتك الأخيرة.`,
  },
};

export default words;
