import { listOf } from '@lib/language';
import { count, ltr } from '../grammar';

const words: Catalogues['addition'] = {
  families: {
    add1: 'إضافة 1',
    add2: 'إضافة 2',
    doubles5: 'الأضعاف حتى 5',
    partners: 'مكوّنات العشرة',
    add10: 'إضافة 10',
    add0: 'إضافة 0',
    near10: 'أشباه الأضعاف ضمن 10',
    rest10: 'بقية المسائل ضمن 10',
    doubles20: 'الأضعاف وأشباهها بعد 10',
    bridging: 'تجاوز العشرة',
  },
  pictures: {
    pips: 'النقاط',
    frames: 'إطارات العشرة',
    rows: 'صفّان متقابلان',
    line: 'خط الأعداد',
    parts: 'الجزء والكل',
  },
  picture: (picture, parts, total) =>
    `${picture}: ${listOf(parts.map((part) => part ?? 'عدد مفقود'))}${total === undefined ? '' : `، والمجموع ${total}`}`,
  map: {
    standings: {
      known: 'متقنة',
      'getting there': 'في تحسّن',
      shaky: 'غير متقنة',
      'not met': 'لم تُطرح',
    },
    square: (sum, standing, pupils) =>
      `${ltr(sum)}: ${standing}${pupils === undefined ? '' : ` عند ${count(pupils, 'pupil', 'genitive')}`}`,
    key: 'المفتاح',
    shakyForMore: 'غير متقنة (الأكبر: تلاميذ أكثر)',
  },
  ask: {
    one: 'ما العدد؟',
    total: 'ما المجموع؟',
    missing: (total) => `كم نضيف لنصل إلى ${total}؟`,
  },
  answer: {
    one: (value) => `العدد ${value}`,
    total: (total) => `المجموع ${total}`,
    missing: (more) => `نضيف ${more}`,
  },
  showAnswer: 'أظهر الجواب',
  patterns: [
    'نقطة في الوسط.',
    '1 و1.',
    '3 على خط واحد.',
    '2 و2، نقطة في كل زاوية.',
    '4 في الزوايا، و1 في الوسط.',
    '3 و3.',
  ],
  addingNothing: (value) => `لا نضيف شيئًا إلى ${value}، فيبقى ${value}.`,
  countOnTo: (from, more) => `نبدأ من ${from} ونعدّ ${more} بعده، فنصل إلى ${from + more}.`,
  countAll: 'نعدّها كلها، واحدة واحدة.',
  make: (one, other) => `${one} و${other} يساوي ${one + other}`,
  doubleIs: (value) => `ضِعف ${value} هو ${2 * value}`,
  makeAndMore: (one, other, more) => `${one} و${other} يساوي ${one + other}، ثم نضيف ${more}.`,
  frames: {
    lookForTen: 'ابحث عن العشرة',
    howManyFill: 'كم نضيف لنكمل العشرة؟',
    lookPastTen: 'انظر بعد العشرة',
    howManyPast: 'وكم بعد العشرة؟',
    fillTheTen: (gap) => `نحتاج إلى ${gap} لنكمل العشرة.`,
    toTenAndOn: (gap, more) => `نضيف ${gap} لنصل إلى 10، ثم ${more} لنصل إلى ${10 + more}.`,
    moveCounter: 'انقل قطعة',
    nowItIs: (one, other) => `صار عندنا ${one} و${other}.`,
    fullAndMore: (more) => `إطار كامل فيه 10، ومعه ${more}.`,
    partners: (one, other) => `${one} و${other} من مكوّنات العشرة.`,
    fillRow: (one, other) => `${one} و${other} يملآن صفًا من 5.`,
    andMore: (value, more) => `${value}، ومعه ${more}.`,
    rowAndMore: (more) => `صف من 5، ومعه ${more}.`,
    needs: (value, more) => `${value} يحتاج إلى ${more} ليصبح ${value + more}.`,
  },
  rows: {
    double: (value) => `ضِعف ${value}.`,
    whichDouble: 'أي ضِعف ترى؟',
    showDouble: 'أظهر الضِّعف',
    howManyOver: 'كم يزيد على الضِّعف؟',
    doubleAndMore: (value, more) => `ضِعف ${value}، ثم نضيف ${more}.`,
    needs: (value, more) => `${value} يحتاج إلى ${more} ليساوي ${value + more}.`,
  },
  line: {
    whereStart: 'من أين نبدأ؟',
    showStart: 'أظهر البداية',
    startAt: (start) => `نبدأ من ${start}`,
    whereLand: 'إلى أين سنصل؟',
    howManyHops: (target) => `كم قفزة حتى ${target}؟`,
    stay: (start) => `نبدأ من ${start}، ونبقى هناك.`,
    oneMore: (start) => `أكثر من ${start} بواحد.`,
    countOn: (start, more) => `نبدأ من ${start}، ونعدّ ${more} بعده.`,
  },
  parts: {
    bothEmpty: 'الجزآن فارغان، فالكل 0.',
    oneEmpty: (whole) => `أحد الجزأين فارغ، فيبقى الكل ${whole}.`,
    oneEmptyHint: 'أحد الجزأين فارغ.',
    whole: (one, other) => `الجزآن هما ${one} و${other}. الكل هو ${one + other}.`,
    otherPart: (known, other) => `الكل هو ${known + other}. أحد الجزأين ${known}، فالآخر ${other}.`,
  },
  threeDice: {
    whichTwo: 'أي عددين نجمع أولًا؟',
    showPair: 'أظهر العددين',
    nowAdd: (third) => `الآن نضيف ${third}.`,
    doubleAndMore: (value, more) => `ضِعف ${value} هو ${2 * value}، ثم نضيف ${more}.`,
  },
  acceptsFacts: (most) =>
    `${count(most, 'sum')} على الأكثر، في كل منها عددان من 0 إلى 10، مثل ${ltr('8.5,7.6')}`,
};

export default words;
