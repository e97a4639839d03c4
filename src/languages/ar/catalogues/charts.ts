import { formatNumber, formatShort } from '@lib/language';
import { isolate } from '../grammar';

const COLUMNS = { frequency: 'التكرار', expected: 'التكرار المتوقَّع', relative: 'التكرار النسبي' };

const words: Catalogues['charts'] = {
  chart: (title) => `رسم بياني: ${title}`,
  notLoaded: 'تعذّر تحميل الرسم البياني. تحقّق من الاتصال، ثم أعد تحميل الصفحة.',
  dataTable: 'جدول البيانات',
  data: (title) => `البيانات: ${title}`,
  columns: COLUMNS,
  columnFor: (thrower, column) => `${isolate(thrower)}: ${COLUMNS[column]}`,
  probability: 'الاحتمال',
  expected: 'المتوقَّع',
  exact: 'القيمة الدقيقة',
  axes: { throws: 'الرميات', total: 'المجموع', share: 'النسبة', count: 'العدد' },
  marks: {
    median: (value) => `الوسيط ${formatShort(value)}`,
    mean: (value) => `المتوسط ${formatShort(value)}`,
  },
  figures: {
    mean: 'المتوسط',
    median: 'الوسيط',
    ninetieth: 'المئين 90',
    shortest: 'الأقصر',
    longest: 'الأطول',
    about: (throws) => `نحو ${formatNumber(throws)}`,
  },
};

export default words;
