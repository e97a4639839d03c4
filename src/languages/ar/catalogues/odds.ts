import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { count, countMisses } from '../grammar';

const words: Catalogues['odds'] = {
  yourGuess: 'تخمينك',
  justShow: 'أرِني مباشرة',
  showAnswer: 'أظهر الجواب',
  startAgain: 'ابدأ من جديد',
  newDice: 'جرّب مرة أخرى',
  right: (guess) => `قلت «${guess}»، وهذا صحيح.`,
  wrong: (guess, answer) => `قلت «${guess}»، لكن الجواب «${answer}».`,
  explorer: 'المستكشف',
  scrollOn: 'خمّن، أو تابع النزول لترى الجواب.',
  rightOption: (option) => `${option}: الجواب`,
  throwMore: (throws) =>
    throws === 1 ? 'ارمِ النردين' : `أضف ${count(throws, 'throw', 'accusative')}`,
  allThrows: (throws) => `الرميات كلها: ${throws}`,
  count: (ways, throws) => `${ways} من ${throws}`,
  picture: (title, line) => `${title}. ${line}`,
  recap: {
    said: (guess) => `قلت: ${guess}`,
    none: 'لا تخمين',
    score: (right, guesses) =>
      guesses === 0
        ? 'لم تخمّن شيئًا بعد. كل سؤال يعيدك إلى قسمه.'
        : `تخميناتك الصحيحة: ${right} من ${guesses}.`,
    truth: (answer) => `الجواب: ${answer}`,
  },
  squares: {
    headline: 'أين يقع النردان؟',
    filled: (squares) => `المربعات الممتلئة: ${squares}`,
    start: 'النرد الأزرق يحدد الصف، والنرد البرتقالي يحدد العمود.',
    one: (blue, amber) => `الأزرق ${blue} والبرتقالي ${amber}: الصف ${blue}، العمود ${amber}.`,
    some: (throws) => `${count(throws, 'throw')} حتى الآن، وكل رمية وجدت مربعها.`,
    fill: 'املأ كل المربعات',
    full: (throws, squares) =>
      `امتلأت بعد ${count(throws, 'throw', 'genitive')}. هناك ${count(squares, 'square')}، ولا مكان غيرها.`,
  },
  white: {
    ask: 'بنردين أبيضين، أيهما يظهر أكثر؟',
    options: ['1 و1', 'لا فرق', '1 و2'],
    twoToOne: 'مربعان مقابل مربع',
    lines: [
      'معظم أحجار النرد ليست زرقاء وبرتقالية. هل يغيّر هذا شيئًا؟',
      'الطلاء لا يغيّر كيف يقع النرد. كل المربعات ما زالت هنا.',
      'للرمية 1 و2 مربعان، وإن تشابها على الطاولة. وللرمية 1 و1 مربع واحد فقط.',
      'كانتا رميتين منذ البداية. تظهر 1 و2 ضِعف ما تظهر 1 و1.',
    ],
    presses: ['لوّنهما بالأبيض', 'جِد المربعات', 'أزل الطلاء'],
  },
  ones: {
    ask: 'من 36 رمية، كم رمية يظهر فيها 1؟',
    titles: ['6 في الصف', '6 في الصف، و6 في العمود'],
    lines: [
      'يكفي أحد النردين.',
      'في ست رميات يظهر 1 على الأزرق.',
      'وفي ست يظهر 1 على البرتقالي. لكن انظر إلى الزاوية: إنها في الاثنين.',
    ],
    counted: (ways) => `الرمية 1 و1 رمية واحدة فقط. عُدّها مرة واحدة، فيكون العدد ${ways}.`,
    presses: ['أضئ الصف', 'أضئ العمود', 'عُدّها'],
  },
  cliff: {
    ask: (one, two, three) =>
      `للعدد 1 نجد ${count(one, 'way', 'accusative')}، وللعدد 2 نجد ${two}، وللعدد 3 نجد ${three}. كم طريقة للعدد 7؟`,
    title: (need, ways, throws) => `المطلوب ${need}: ${ways} من ${throws}`,
    slider: 'العدد المطلوب',
    sliderAt: (need, ways) => `${need}: ${count(ways, 'way')}`,
    dieOnly: (need, ways) =>
      `يظهر ${need} في ${count(ways, 'throw', 'genitive')}. حرّك المؤشر لترى بقية أعداد الساعة.`,
    both: (need, shown, totals) =>
      `يظهر ${need} في ${count(shown, 'throw', 'genitive')}، ويكون هو المجموع في ${count(totals, 'throw', 'genitive')} غيرها.`,
    edge: (need, ways) =>
      `هنا المنحدر! لا يظهر ${need} على أي نرد، فيختفي الصف والعمود. تبقى ${count(ways, 'throw')} فقط.`,
    totalOnly: (need, ways) =>
      `لا بد أن يكون ${need} هو المجموع، ولا تعطيه إلا ${count(ways, 'throw')}.`,
    next: 'العدد التالي',
  },
  pyramid: {
    ask: 'أي مجموع يظهر أكثر؟',
    options: ['6', '7', 'كلها سواء'],
    titles: ['كل رمية ومجموعها', 'مرتبة حسب المجموع', 'النصف الثاني من الساعة'],
    start: 'لا تنظر الآن إلى كل نرد وحده، بل إلى المجموع.',
    stacked: (ways) => `الرميات نفسها تصنع هرمًا. عمود 7 هو الأعلى، وفيه ${count(ways, 'throw')}.`,
    farSide: 'من 7 إلى 12 تنزل على جانبه الآخر، وتخسر رمية في كل خطوة.',
    presses: ['دعها تسقط', 'أضئ من 7 إلى 12'],
  },
  wait: {
    ask: (throws) => `رمية واحدة من ${throws} تعطي 12. خلال كم رمية يحصل عليه نصف اللاعبين؟`,
    thrown: (throws) => count(throws, 'throw'),
    start: 'تحتاج إلى 6 و6. كم ستنتظر؟',
    missed: (throws) => `${countMisses(throws)} حتى الآن. تابع.`,
    made: (throws) => `6 و6! احتجت إلى ${count(throws, 'throw', 'genitive')}. هل كنت محظوظًا؟`,
    others: 'دع 100 لاعب يجرّبون',
    everyone: (others) => `أنت و${count(others, 'player')} غيرك`,
    among: (own, slower, others) =>
      `لكل لاعب عمود. انتظرت ${count(own, 'throw', 'accusative')}، وانتظر أكثر منك ${slower} من ${others}.`,
    median: (here, exact) =>
      `الانتظار الذي في المنتصف هو الوسيط: ${here} هنا، و${exact} على المدى الطويل.`,
    mean: (here, exact, median) =>
      `على المدى الطويل ينتهي النصف خلال ${count(median, 'throw', 'genitive')}، لكن من يطول انتظارهم يرفعون المتوسط إلى ${exact}. وهو هنا ${formatShort(here)}.`,
    presses: ['جِد المنتصف', 'جِد المتوسط'],
    you: (throws) => `أنت: ${throws}`,
    medianAt: (throws) => `الوسيط: ${throws}`,
    meanAt: (throws) => `المتوسط: ${formatShort(throws)}`,
    longest: (throws) => `الأطول: ${throws}`,
    quickest: 'الأسرع',
    slowest: 'الأبطأ',
  },
  due: {
    ask: (misses) => `بعد ${countMisses(misses, 'genitive')}، احتمال 12…`,
    options: ['يزيد', 'يبقى كما هو', 'ينقص'],
    title: (players) => `فريقان، في كل منهما ${count(players, 'player')}`,
    start: 'خمّن أولًا. ثم يرمي كل لاعب في الفريقين مرة واحدة، ونرسم نقطة كلما ظهر 12.',
    fresh: (hits, players) =>
      `عند اللاعبين الجدد، ظهر 12 في ${count(hits, 'throw', 'genitive')} من ${formatNumber(players)}. هل يتفوّق عليهم قليلو الحظ؟`,
    unlucky: (fresh, unlucky) =>
      `${fresh} مقابل ${unlucky}. في فريقين بهذا الحجم، كثيرًا ما يصنع الحظ وحده فرقًا من عشرة أو عشرين.`,
    settled: (fresh, unlucky, exact) =>
      `${formatPercent(fresh)} مقابل ${formatPercent(unlucky)}. الاحتمال ${formatPercent(exact)} للفريقين، وأي فرق سببه الحظ. ليس لظهوره موعد.`,
    presses: ['يرمي الجدد', 'يرمي قليلو الحظ', 'عشرة أضعاف العدد'],
    freshCrowd: 'الرمية الأولى',
    unluckyCrowd: (misses) => `بعد ${countMisses(misses, 'genitive')}`,
    twelves: (hits) => count(hits, 'hit'),
  },
  game: {
    ask: 'أيهما يحتاج إلى رميات أكثر: الأعداد من 1 إلى 6 كلها، أم 12 وحده؟',
    options: ['من 1 إلى 6', 'لا فرق', 'العدد 12'],
    title: 'متوسط الانتظار لكل عدد',
    whole: (throws) => `لعبة واحدة: ${count(throws, 'throw')}`,
    start: 'في اللعبة ننتظر اثني عشر عددًا، واحدًا بعد الآخر.',
    quick: 'الستة الأولى سريعة: نحو رميتين أو ثلاث لكل عدد.',
    slow: 'بعد المنحدر، كلما قلّت الطرق طال الانتظار.',
    joined: (firstHalf, last) =>
      `في المتوسط، تحتاج الأعداد من 1 إلى 6 كلها إلى ${count(firstHalf, 'throw', 'genitive')}. ويحتاج 12 وحده إلى ${last}.`,
    presses: ['انتظر من 1 إلى 6', 'انتظر من 7 إلى 12', 'ضعها متتالية'],
  },
  lead: {
    ask: (you, rival) => `تحتاج إلى ${you}، ومنافسك إلى ${rival}. كم مرة تفوز تقريبًا؟`,
    inTen: (games) => `${games} من 10`,
    title: 'احتمال فوزك',
    start: 'الدور لمنافسك. خمّن، ثم حرّك أحد اللاعبَين.',
    standing: (you, rival, chance) =>
      `تحتاج إلى ${you}. ومنافسك يحتاج إلى ${rival}، والدور له. تفوز في ${formatPercent(chance)} من هذه الألعاب.`,
    show: 'أظهر الاحتمال',
    move: 'حرّك اللاعبَين',
    names: ['أنت', 'المنافس'],
    sliders: ['تحتاج إلى', 'المنافس يحتاج إلى'],
  },
};

export default words;
