import { formatNumber, listOf, plural } from '@lib/language';
import { commas, count, isolate, listNames, ltr, quote } from '../grammar';
import { additionWords, nameFact, type Fact } from '@lib/addition';

type When = Parameters<Catalogues['practiceRecords']['sets']['when']>[0];

function onDay(when: When): string {
  if (when === 'unknown') return 'في يوم كانت فيه ساعة الجهاز غير مضبوطة';
  return when.recent ? when.date : `يوم ${when.date}`;
}

const sums = (facts: readonly Fact[]): string =>
  commas(facts.map((fact) => ltr(nameFact(fact).replaceAll(' ', '\u00a0'))));

const missing = (missed: readonly Fact[]): string =>
  missed.length > 0 ? `الخطأ في ${sums(missed)}` : 'بلا أخطاء';

const words: Catalogues['practiceRecords'] = {
  sums,
  pupilsNumbered: (badges) =>
    `${plural(badges.length, { one: 'التلميذ', two: 'التلميذان', other: 'التلاميذ' })} ${listNames(badges)}`,
  print: 'اطبع',
  news: {
    notSaved: 'تعذّر الحفظ لأن مساحة التخزين في هذا المتصفح ممتلئة أو محظورة. لم يتغيّر شيء.',
    takenBack: 'تم التراجع عن آخر إضافة.',
    changeTo: (className) => `انتقل إلى ${isolate(className)}`,
    undo: 'تراجع',
  },
  unsaved: {
    warning: 'بعض الأجوبة غير محفوظة، وستضيع حين تغادر هذه الصفحة. سلّمها الآن.',
    handOver: 'سلّمها',
    backUp: 'احفظها في نسخة احتياطية',
  },
  summary: {
    nobodyYet: 'لطفل واحد في البيت، أو لصف يتشارك الأجهزة اللوحية.',
    noPractice: 'لا تدريب بعد.',
    sets: (sets, latest) => `${count(sets, 'set')}، وآخر تدريب ${onDay(latest)}.`,
    hasLeft: 'خارج قائمة الصف الآن.',
    week: (active, pupils, devices) =>
      `تدرّب ${active} من ${count(pupils, 'pupil', 'genitive')} في الأيام السبعة الأخيرة${devices > 0 ? `، على ${count(devices, 'device', 'genitive')}` : ''}.`,
    wholeClass: 'الصف كله',
    classInUse: 'الصف الحالي',
    handOver: 'سلّم النتائج',
    add: 'أضف نتائج',
  },
  map: {
    ofPupil: (name) => `${isolate(name)}: خريطة المسائل`,
    ofClass: 'خريطة مسائل الصف',
    empty: {
      title: 'لا شيء هنا بعد',
      text: 'تمتلئ الخريطة مع تدرّب الأطفال. ثم تعرض المسائل التي حان تعليمها، ومن يحتاج إليها.',
      practise: 'ابدأ التدريب',
    },
    nothingShaky: {
      title: 'لا مسائل غير متقنة',
      text: 'سيواصل التدريب إدخال مسائل جديدة. وكل مسألة يقع فيها خطأ ستظهر هنا.',
      practise: 'تدرّب أكثر',
    },
    haveAClass: 'عندي صف',
    getCode: 'اعرض رمز الأجهزة اللوحية',
  },
  next: {
    title: 'ما نعلّمه الآن',
    titleOf: (family) => `ما نعلّمه الآن: ${additionWords.families[family]}`,
    list: 'المسائل التي نعلّمها الآن',
    pupils: (pupils) => count(pupils, 'pupil'),
    marked: 'مسائل سنعود إليها',
    unmark: (fact) => `أزل العلامة عن ${ltr(nameFact(fact))}`,
    practise: 'تدرّب على هذه المسائل',
    makeLesson: 'أنشئ درسًا منها',
    project: 'اعرضها على جهاز العرض',
    makeLink: 'أنشئ رابط تدريب',
    makeWorksheet: 'أنشئ ورقة عمل',
    more: (more) => `مسائل أخرى غير متقنة: ${formatNumber(more)}`,
  },
  link: {
    asks: (facts) => `يسأل هذا الرابط عن ${sums(facts)} فقط. وليس فيه أي أسماء.`,
    openHere: 'افتحه هنا',
  },
  sets: {
    title: 'الجلسات',
    when: onDay,
    ofSums: (asked, missed) => `${count(asked, 'sum')}، ${missing(missed)}`,
    ofGame: (asked, missed) => `${count(asked, 'total')} في اللعبة، ${missing(missed)}`,
    showAll: (sets) => `أظهر الكل (${sets})`,
    remove: {
      offer: 'احذف',
      title: 'هل تحذف هذه الجلسة؟',
      warning: (when) => `ستُحذف نهائيًا الجلسة التي جرت ${onDay(when)}، حتى لو سُلّمت مرة أخرى.`,
      action: 'نعم، احذفها',
      done: 'حُذفت الجلسة.',
    },
    moveOne: {
      offer: 'انقل',
      title: 'لمن هذه الجلسة؟',
      field: (when) => `انقل الجلسة التي جرت ${onDay(when)} إلى`,
      action: 'انقلها',
      done: (name) => `نُقلت الجلسة إلى ${isolate(name)}.`,
    },
    moveAll: {
      offer: 'هذه كلها لتلميذ آخر',
      title: 'لمن هذه الجلسات؟',
      field: (sets) => `انقل كل الجلسات (${sets}) إلى`,
      action: 'انقلها',
      done: (name) => `نُقلت الجلسات إلى ${isolate(name)}.`,
    },
    choosePupil: 'اختر تلميذًا',
  },
  erase: {
    title: (name) => `هل تمحو بيانات ${quote(name)}؟`,
    pupil: {
      offer: 'امحُ بيانات هذا التلميذ',
      warning: (sets) =>
        `سيخرج التلميذ من قائمة الصف، ويُمحى نهائيًا اسمه ونتائجه (${count(sets, 'set')})، حتى لو سُلّمت مرة أخرى. تحتفظ الأجهزة الأخرى والملفات المحفوظة بنسخها. للاحتفاظ بسجل تلميذ غادر، أزِله من «التلاميذ والأسماء» بدلًا من ذلك.`,
      action: 'نعم، امحُها',
      done: 'مُحي الاسم والنتائج.',
    },
    all: {
      warning:
        'ستُمحى كل الأسماء والنتائج من هذا الجهاز. ولا تعيدها إلا نسخة احتياطية أو جهاز لوحي آخر.',
      action: 'نعم، امحُها',
      done: (name) => `مُحيت بيانات ${quote(name)}.`,
    },
  },
  tools: {
    atHome: {
      title: 'في المدرسة',
      setUp: 'أنشئ صفًا',
      join: 'انضم إلى صف',
      erase: 'امحُ هذا التدريب',
    },
    inClass: { title: 'الصف', setUp: 'أنشئ صفًا آخر', join: 'انضم إلى صف آخر', erase: 'امحُ الصف' },
    tablet: 'جهّز جهازًا لوحيًا',
    register: 'التلاميذ والأسماء',
    keepSafe: 'حافظ على بياناتك',
    backUp: 'احفظ نسخة احتياطية',
    exportCsv: 'صدّر ملف CSV',
    aboutBackups:
      'تضم النسخة الاحتياطية كل صف على هذا الجهاز، بأسمائه ومسائله المعلَّمة ونتائج نرده.',
  },
  files: {
    results: (classCode) => `تدريب-${classCode}`,
    backup: 'نسخة-احتياطية-round-the-clock',
  },
  csv: {
    pupil: 'التلميذ',
    name: 'الاسم',
    sets: 'الجلسات',
    last: 'آخر تدريب',
    shakySums: 'المسائل غير المتقنة',
    counts: {
      'not met': 'عدد ما لم يُطرح',
      shaky: 'عدد غير المتقنة',
      'getting there': 'عدد ما في تحسّن',
      known: 'عدد المتقنة',
    },
    standings: {
      'not met': 'لم تُطرح',
      shaky: 'غير متقنة',
      'getting there': 'في تحسّن',
      known: 'متقنة',
    },
  },
  ownLessons: (titles) =>
    `${count(titles.length, 'lesson')} من دروسك: ${listOf(titles.map(quote))}.`,
  lessonsTaught: (lessons) =>
    lessons > 0
      ? `ما سُجّل أنه دُرّس من دروس الأسابيع الثلاثة: ${count(lessons, 'lesson')}.`
      : 'موضعك في دروس الأسابيع الثلاثة.',
  takeBack: {
    offer: 'تراجع عن آخر إضافة',
    title: 'هل تتراجع عن آخر إضافة؟',
    warning: (sets, newClasses, others) =>
      `ما أضافته أو غيّرته: ${listOf([
        count(sets, 'set'),
        ...(newClasses > 0 ? [`${count(newClasses, 'class')} بالكامل`] : []),
        ...(others ? ['بعض نتائج النرد أو الدروس'] : []),
      ])}. لاستعادة ذلك ستحتاج إلى الملف أو الرابط نفسه.`,
    action: 'نعم، تراجع',
  },
};

export default words;
