import { ltr } from '../grammar';

const words: Catalogues['stage'] = {
  controls: 'أدوات المعلم',
  back: 'رجوع',
  more: 'المزيد',
  leave: 'خروج',
  finished: 'انتهينا',
  whatToExpect: 'المتوقَّع',
  fullScreen: 'ملء الشاشة',
  noFullScreen: 'ملء الشاشة غير مسموح هنا. جرّب قائمة المتصفح.',
  blank: 'الشاشة معتّمة. أظهرها من جديد',
  blankHint: 'زر التقدّم يتابع. زر الرجوع يعرض الخيارات.',
  groups: {
    now: 'الآن',
    what: 'الأسئلة',
    picture: 'طريقة العرض',
    lesson: 'الدرس',
    screen: 'هذه الشاشة',
  },
  choices: {
    title: 'ماذا بعد؟',
    how: 'زر الرجوع ينتقل إلى الخيار التالي. زر التقدّم يختاره.',
    carryOn: 'تابع',
  },
  keys: {
    tool: 'المفاتيح',
    title: 'المفاتيح وأجهزة التحكم',
    list: [
      {
        does: 'التقدّم خطوة',
        keys: ['Page Down', 'السهم الأيمن', 'السهم السفلي', 'المسافة', 'Enter'],
      },
      { does: 'الرجوع خطوة', keys: ['Page Up', 'السهم الأيسر', 'السهم العلوي'] },
      { does: 'تعتيم الشاشة', keys: ['B', 'النقطة'] },
      { does: 'ملء الشاشة', keys: ['F'] },
      { does: 'هذه القائمة', keys: ['?'] },
    ],
    choices: 'خيارات، مثل «أنهِ الآن»',
    blankThenBack: 'التعتيم، ثم الرجوع',
    lessonChoices: 'خيارات، مثل «تخطَّ هذه الخطوة»',
    blank: 'عتّم الشاشة',
    letters: `استخدم مفاتيح الحروف (${ltr('B')} و${ltr('F')} و${ltr('?')} والنقطة)`,
  },
  viewName: 'اسم إحدى طرق العرض',
};

export default words;
