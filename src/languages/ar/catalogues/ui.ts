import { formatNumber } from '@lib/language';
import { ltr } from '../grammar';

const notSaved = (subject: string): string =>
  `مساحة التخزين في هذا المتصفح محظورة أو ممتلئة، لذلك لن تُحفظ ${subject}. كل ما عدا ذلك يعمل.`;

const words: Catalogues['ui'] = {
  cancel: 'إلغاء',
  close: 'إغلاق',
  done: 'تم',
  settings: 'الإعدادات',
  share: 'مشاركة',
  dismiss: 'إخفاء',
  showMore: (more) => `أظهر المزيد (${more})`,
  stillLoading: 'ما زال التحميل جاريًا…',
  thisPage: 'هذه الصفحة',
  notLoaded: (name) => `تعذّر تحميل ${name}. تحقّق من الاتصال، ثم أعد تحميل الصفحة.`,
  badNumber: ({ min, max }, kept) =>
    `أدخل عددًا صحيحًا من ${formatNumber(min)} إلى ${formatNumber(max)}. حتى ذلك الحين تبقى القيمة ${formatNumber(kept)}.`,
  language: {
    label: 'اللغة',
    inEnglish: '(بالإنجليزية)',
    outOfReach: 'تحتاج هذه اللغة إلى الإنترنت في المرة الأولى. اتصل بالإنترنت ثم حاول مرة أخرى.',
    unchecked: 'ترجمه نموذج ذكاء اصطناعي، ولم يراجعه متحدث أصلي.',
  },
  storage: {
    unavailable: {
      game: notSaved('هذه اللعبة'),
      lesson: notSaved('بيانات هذا الدرس'),
      sums: notSaved('هذه المسائل'),
      results: notSaved('نتائج صفّك'),
      records: notSaved('التدريبات والنتائج الجديدة'),
    },
    damaged: 'بعض البيانات المحفوظة تالفة وتعذّرت قراءتها. وُضعت جانبًا ولم تُمحَ.',
    newer: 'بعض البيانات حفظها إصدار أحدث من هذا الموقع. وُضعت جانبًا ولم تُمحَ.',
  },
  saves: {
    resume: 'تابع',
    forget: 'احذف',
    askForget: 'هل تريد الحذف؟',
    forgetIt: 'نعم، احذف',
    forGood: (description) => `${description}. لا يمكن التراجع عن الحذف.`,
  },
  rules: {
    finishAt: 'النهاية عند',
    turnBackAt: 'العودة عند',
    eachTurn: 'في كل دور',
    allowDoubleStep: 'اسمح بالخطوة المزدوجة',
    stopAfterRounds: 'توقّف بعد عدد من الجولات',
    rounds: (most) => `الجولات (حتى ${most})`,
    comeBack: 'ثم العودة إلى 1',
    runs: 'السلاسل: عدة أعداد في الرمية',
    highestStarts: 'يبدأ صاحب الرمية الأكبر',
    realDice: 'نرد حقيقي: نرمي ثم نُدخل النتيجة',
    counter: 'وجه الساعة: حرّك قطعة من ساعة إلى ساعة',
  },
  dice: {
    other: 'نرد مختلف ولعبة Centennial',
    chosen: (game) => `اللعب: ${game}`,
    game: 'اللعبة',
    howMany: 'عدد أحجار النرد',
    ownFaces: 'أوجه من اختيارك',
    facesOf: (die) => `أوجه ${die}`,
    facesStay: (faces) => `حتى ذلك الحين تبقى الأوجه ${ltr(faces)}.`,
    clockStops: (goal) => `هذا النرد لا يعطي ${goal + 1}، لذلك تتوقف الساعة عند ${goal}.`,
    noGame: (impossible, goal, shortest) =>
      `هذا النرد لا يعطي ${impossible}، فلا يمكن إكمال ساعة حتى ${goal}. أقصر ساعة تصل إلى ${shortest}. يبقى النرد كما كان إلى أن تصحّح ذلك.`,
  },
  event: { lookFor: 'ابحث عن', total: 'المجموع', number: 'العدد المطلوب' },
};

export default words;
