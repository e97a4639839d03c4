import { listOf, plural, rich } from '@lib/language';
import { commas, count, isolate, listNames, ltr, quote } from '../grammar';
import { recordsWords } from '@lib/practice-records';

const dated = (counted: string, dates?: string): string =>
  commas([counted, dates && isolate(dates)]);

const parts = (numbers: readonly number[]): string =>
  numbers.length > 12
    ? `عدد من الأجزاء (${numbers.length})، بدءًا من الجزء ${numbers[0]}`
    : `${plural(numbers.length, { one: 'الجزء', two: 'الجزآن', other: 'الأجزاء' })} ${listOf(numbers)}`;

const words: Catalogues['recordsPage'] = {
  page: {
    title: 'أي المسائل غير متقنة؟',
    description:
      'اعرف حقائق الجمع التي يتقنها طفلك وما يتدرّب عليه بعدها، وسلّم النتائج إلى المعلم، بلا حساب ولا خادم.',
    marks: 'معاني العلامات',
    firstTry: (link) =>
      rich`${link('يتدرّب')} الأطفال على اثنتي عشرة مسألة في كل جلسة، ولا تُحتسب إلا المحاولة الأولى في كل مسألة.`,
    known: (bold) =>
      rich`${bold('متقنة:')} جاء جوابها سريعًا وبلا مساعدة في يومين مختلفين. تُقاس السرعة بوتيرة الطفل نفسه، ولا يظهر أي مؤقّت.`,
    gettingThere: (bold) =>
      rich`${bold('في تحسّن:')} كان جوابها صحيحًا آخر مرة. الجواب الصحيح البطيء لا يجعلها غير متقنة أبدًا.`,
    shaky: (bold) => rich`${bold('غير متقنة:')} وقع فيها خطأ، ولم تُحلّ حلًا صحيحًا في يوم لاحق بعد.`,
  },
  dialog: 'النافذة',
  send: {
    by: 'طريقة التسليم',
    ways: { code: 'رمز QR', link: 'رابط', file: 'ملف' },
    code: 'رمز QR لهذه النتائج',
    part: {
      code: (number, of) => `الرمز ${number} من ${of}.`,
      link: (number, of) => `الرابط ${number} من ${of}.`,
    },
    holds: (sets, dates) => `${dated(count(sets, 'set'), dates)}.`,
    share: 'شارك الملف',
    save: 'احفظ الملف',
    what: 'ماذا ترسل؟',
    whatIsNew: 'الجديد فقط',
    everything: (sets) => `كل شيء (${count(sets, 'set')})`,
    how: {
      code: 'اقرأه بكاميرا الجهاز الذي يجمع النتائج. ليس فيه أي أسماء.',
      link: 'افتحه على الجهاز الذي يجمع النتائج. في تطبيق الشاشة الرئيسية، الصقه في «أضف نتائج». ليس فيه أي أسماء.',
      file: 'يضم الصف كله، مع الأسماء إن وُجدت. افتحه على الجهاز الآخر من «أضف نتائج».',
    },
    nothingNew: 'لا جديد منذ آخر تسليم، لذلك هذا كل شيء.',
    fileIsQuicker: 'لهذا القدر، الملف أسرع.',
    otherClasses: (names) =>
      `على هذا الجهاز أيضًا تدريب لم يُسلَّم يخص ${listNames(names)}. انتقل إلى ذلك الصف بعد هذا.`,
    back: 'رجوع',
    next: { code: 'الرمز التالي', link: 'الرابط التالي' },
    arrived: 'تمت الإضافة',
    done: 'سُلّمت النتائج، وتبقى محفوظة هنا أيضًا.',
  },
  add: {
    how: 'من جهاز لوحي آخر، أو من نسخة احتياطية. إن ظهر عليه رمز QR، فوجّه إليه كاميرا هذا الجهاز.',
    howInApp:
      'من جهاز لوحي آخر، أو من نسخة احتياطية. انسخ الرابط والصقه هنا: لمسه أو قراءة رمزه يفتح المتصفح بدلًا من هذا التطبيق.',
    open: 'افتح ملفًا',
    paste: 'أو الصق رابطًا',
    notAdded: 'لم تتم الإضافة.',
  },
  refusals: {
    empty: 'ليس فيه شيء.',
    foreign:
      'هذا ليس ملفًا أو رابطًا لنتائج تدريب. أنشئ واحدًا على الجهاز اللوحي من «سلّم النتائج». وإن كان بريدك قد أخفى الرابط داخل رابط من عنده، فافتحه بدلًا من لصقه.',
    cutOff: 'انقطع قبل نهايته. انسخه كاملًا مرة أخرى، أو استخدم ملفًا.',
    damaged: 'تلف أو تغيّر بعد إنشائه. أنشئه من جديد على الجهاز اللوحي.',
    newer: 'أنشأه إصدار أحدث من هذا الموقع. أعد تحميل الصفحة وحاول مرة أخرى.',
    tooLarge: 'حجمه يزيد على 50 ميغابايت، وهذا أكبر بكثير مما يتسع له المتصفح.',
    unreadable: 'تعذّر فتح الملف. هل ما زال موجودًا؟',
  },
  arrival: {
    title: 'وصلت نتائج',
    refused: 'تعذّرت قراءة هذا الرابط',
    unchanged: 'لم يتغيّر شيء هنا.',
    part: (number, of) => `هذا هو الجزء ${number} من ${of}.`,
    gap: (sets) => `على ذلك الجهاز تدريب أقدم ليس هنا (${count(sets, 'set')}). سلّم منه «كل شيء».`,
    nothingNew: 'لا جديد هنا.',
    thenBackUp: 'ثم احفظ نسخة احتياطية، فقد يمحو هذا المتصفح الصف بعد أسبوع',
    makeRoom: 'أفرغ مساحة بمحو صف قديم، أو استخدم جهازًا آخر.',
    accept: 'أضف هذه النتائج',
    wrongApp:
      'هل صفّك في تطبيق على الشاشة الرئيسية؟ للتطبيق نتائجه الخاصة. انسخ هذا الرابط، وافتح التطبيق، والصقه في «أضف نتائج».',
    added: (sets) => `أُضيفت ${count(sets, 'set')}.`,
    moved: (sets) => `نُقلت ${count(sets, 'set')}.`,
    upToDate: 'بيانات الصف محدَّثة.',
    backedUp: 'حُفظت نسخة احتياطية في التنزيلات.',
  },
  parts: {
    all: (of) => `اكتملت الأجزاء: ${of} من ${of}.`,
    some: (have, missing, of) => `وصل: ${parts(have)}، من أصل ${of}. الناقص: ${parts(missing)}.`,
    unfinished: 'هناك تسليم لم يكتمل.',
    stopWaiting: 'أوقف الانتظار',
  },
  place: {
    from: (name) => rich`من ${name}.`,
    fromStranger: (name) => rich`من ${name}، وهو ليس من صفوف هذا الجهاز.`,
    fromNamesake: (name) => rich`من ${name}، ورمزه رمز صف على هذا الجهاز، لكنه قد يكون صفًا آخر.`,
    ask: 'أين توضع هذه النتائج؟',
    hint: 'لا تجمعها معًا إلا إن كانت للتلاميذ أنفسهم. من ليس له اسم يُعرف برقمه.',
    withClass: (className) => `ضعها مع ${isolate(className)}`,
    ownChild: 'احفظها على أنها لطفلي',
    apart: 'احفظها منفصلة',
    alreadyHere: (owners) =>
      `الموجود على هذا الجهاز: ${listOf(owners.map(({ sets, pupil, className }) => `${count(sets, 'set')} باسم ${isolate(pupil)} في ${isolate(className)}`))}.`,
    whose: 'لمن هذه النتائج؟',
    askMove: 'وماذا عن الموجودة هنا من قبل؟',
    move: (pupil) => `انقلها إلى ${isolate(pupil)}`,
    leave: 'اتركها في مكانها',
    clashes: (names) =>
      `أسماء مختلفة: ${listOf(names.map(({ here, theirs }) => `الاسم ${quote(here)} هنا هو ${quote(theirs)} هناك`))}.`,
    theirNames: 'استخدم أسماء الجهاز الآخر',
  },
  changes: {
    fresh: (sets, pupils, dates) =>
      `الجديد ${dated(count(sets, 'set'), dates)}: ${isolate(pupils)}.`,
    late: (pupils) => `نتائج تُحفظ ولا تُحتسب، بسبب مغادرة الصف: ${isolate(pupils)}.`,
    moves: (sets, from, to) =>
      `نقل ${count(sets, 'set', 'genitive')} من ${isolate(from)} إلى ${isolate(to)}.`,
    removes: (sets, pupils) =>
      `حذف ${count(sets, 'set', 'genitive')}، كما على الجهاز الآخر: ${isolate(pupils)}.`,
    joins: (pupils) => `انضمام: ${isolate(pupils)}.`,
    comesBack: (pupils) => `عودة: ${isolate(pupils)}.`,
    leaves: (pupils) => `مغادرة: ${isolate(pupils)}.`,
    named: (pupils) => `تسمية: ${isolate(pupils)}.`,
    renamed: (was, now) => `يتغيّر الاسم من ${quote(was)} إلى ${quote(now)}.`,
    newClass: (pupils, names) =>
      `صف جديد هنا، فيه ${count(pupils, 'pupil')}. عدد الأسماء: ${names}.`,
    title: (title) => `اسم الصف ${quote(title)}.`,
    marks: (facts) => `مسائل سنعود إليها: ${recordsWords.sums(facts)}.`,
    remembered: (className) => `من الآن، تذهب نتائج ${isolate(className)} إلى هذا الصف.`,
    alreadyHere: (sets) => `الموجود من قبل: ${count(sets, 'set')}.`,
    removedHere: (sets) => `ما لن يُضاف لأنه حُذف هنا: ${count(sets, 'set')}.`,
    oldRegister: 'قائمة الصف على ذلك الجهاز قديمة، ويحتاج من جديد إلى الرمز من «جهّز جهازًا لوحيًا».',
  },
  join: {
    field: 'الرمز من «جهّز جهازًا لوحيًا» على جهاز المعلم',
    action: 'انضم',
    mistyped: 'هذا ليس رمز صف. اكتب رمز الصف كاملًا، كما يظهر في «جهّز جهازًا لوحيًا».',
    done: (code) => `صار هذا الجهاز تابعًا للصف ${ltr(code)}.`,
  },
  tablets: {
    first: (className) =>
      `افتح هذا مرة واحدة على كل جهاز لوحي، لتنضم كلها إلى ${isolate(className)}. ليس فيه أي أسماء.`,
    again: 'افتح هذا على كل جهاز لوحي، ليعرف من انضم ومن غادر. ليس فيه أي أسماء.',
    byHand: (code) => rich`أو افتح هذه الصفحة هناك، واختر «انضم إلى صف»، واكتب ${code}.`,
    behind: 'انضم تلاميذ أو غادروا، لذلك يحتاج كل جهاز لوحي إلى قائمة الصف الجديدة.',
    show: 'أظهر رمزها',
    allHaveIt: 'وصلت إلى كل الأجهزة',
  },
  pupils: {
    title: 'كل تلميذ على حدة',
    known: (sums) => `المتقنة: ${sums}`,
    noPractice: 'لا تدريب بعد',
    shaky: (facts) => `غير المتقنة: ${recordsWords.sums(facts)}`,
    leavers: (leavers) => `غادروا الصف: ${leavers}`,
  },
};

export default words;
