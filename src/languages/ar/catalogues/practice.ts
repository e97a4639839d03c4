import { rich } from '@lib/language';
import { count, isolate, ltr } from '../grammar';

// The badge takes no direction marks, because a player may type this as their name.
const pupil = (badge: string, name?: string): string =>
  `التلميذ ${badge}${name ? ` ${isolate(name)}` : ''}`;

const ownTab = (name: string): { name: string; why: string } => ({
  name,
  why: `أداة «${name}» تحفظ سجلات، وقد يمحوها المتصفح حين تكون داخل صفحة موقع آخر.`,
});

const words: Catalogues['practice'] = {
  page: {
    title: 'تدرّب على الجمع',
    description:
      'اثنتا عشرة مسألة تدور بالطفل حول الساعة. تدريب على الجمع ضمن 20 بلا قراءة ولا تسجيل دخول ولا مؤقّت، يتذكّر المسائل غير المتقنة.',
  },
  names: {
    pupil,
    namedPupil: (name, badge) => `${isolate(name)} (${badge})`,
    ownChild: 'طفلك',
    class: (code) => `الصف ${ltr(code)}`,
    namedClass: (title, code) => `${isolate(title)} (${ltr(code)})`,
    home: 'التدريب في البيت',
  },
  tapYourNumber: 'المس رقمك',
  changePupil: (badge, name) => `${pupil(badge, name)}: غيّر التلميذ`,
  whoseTurn: (badge, unseen) => rich`${unseen('التلميذ ')}${badge}`,
  homeLink: `${ltr('Round the Clock')}: الصفحة الرئيسية`,
  sumsDone: (done, sums) => `أنجزت ${done} من ${count(sums, 'sum', 'genitive')}`,
  readAloud: 'القراءة بصوت عالٍ',
  beforeTheFirstSum: 'اثنتا عشرة مسألة',
  yourAnswer: 'جوابك',
  said: {
    add: (first, second) => `كم يساوي ${first} زائد ${second}؟`,
    howManyMore: (first, total) => `كم نضيف إلى ${first} لنصل إلى ${total}؟`,
    countGaps: 'عُدّ الخانات الفارغة.',
    tapAnswer: (answer) => `الجواب ${answer}. المس ${answer}.`,
    right: (equation) => `نعم: ${equation.replaceAll('+', 'زائد').replace('=', 'يساوي')}`,
  },
  finished: 'أكملت الدورة كلها!',
  town: {
    label: (newest) => `مدينتك حول برج الساعة. الجديد: ${newest}.`,
    things: {
      house: 'بيت',
      flats: 'بيت عالٍ',
      shop: 'دكان',
      castle: 'قلعة',
      windmill: 'طاحونة هواء',
      tent: 'خيمة',
      tree: 'شجرة تفاح',
      pine: 'شجرة صنوبر',
      flowers: 'أزهار',
      sheep: 'خروف',
      pond: 'بركة بط',
      fountain: 'نافورة',
      bus: 'حافلة',
      sun: 'الشمس',
      cloud: 'غيمة',
      balloon: 'منطاد',
      kite: 'طائرة ورقية',
      birds: 'عصافير',
      rainbow: 'قوس قزح',
    },
  },
  newSums: 'الجديد اليوم',
  map: 'خريطة المسائل',
  allResults: 'التدريب التالي والنسخ الاحتياطية',
  nextPupil: 'التلميذ التالي',
  again: 'مرة أخرى',
  forGrownUps: 'للكبار',
  gate: {
    title: 'للمعلم',
    titleWhenUnsaved: 'للمعلم: الأجوبة لا تُحفظ',
    why: 'هذا يُبقي الأطفال في صفحتهم.',
    wrong: 'غير صحيح. إليك سؤالًا آخر.',
    goOn: 'تابع',
    back: 'عودة إلى التدريب',
  },
  ownTab: {
    tools: {
      lesson: ownTab('محرّر الدروس'),
      practice: ownTab('التدريب'),
      'practice-records': ownTab('خريطة المسائل'),
      'dice-results': ownTab('جدول نتائج الصف'),
    },
    open: 'افتح في علامة تبويب مستقلة',
    kept: 'السجلات المحفوظة في هذا الإطار',
    bringAlong: 'لنقلها معك، انسخ هذا كله والصقه في «أضف نتائج» في صفحة «أي المسائل غير متقنة؟»',
  },
  accepts: {
    class: 'رمز الصف كاملًا، كما يظهر في «جهّز جهازًا لوحيًا»',
    pupil: 'رقم تلميذ في قائمة الصف',
    pupilHere: 'رقم في هذا الصف',
  },
};

export default words;
