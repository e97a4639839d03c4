import { listOf } from '@lib/language';
import { commas, count, isolate } from '../grammar';

const words: Catalogues['makes'] = {
  list: {
    ask: 'ما الأعداد التي نكوّنها؟',
    how: 'خذوا نردًا واحدًا، أو اجمعوا اثنين، أو الثلاثة.',
    show: ['أظهر نردًا واحدًا', 'أظهر نردين', 'أظهر الثلاثة'],
    groups: ['نرد واحد', 'نردان', 'الثلاثة'],
    showNumbers: 'اعرض الأعداد',
    numbers: (numbers) => listOf(numbers),
    count: (choices, different) =>
      `من ${count(choices, 'choice', 'genitive')} نحصل على ${count(different, 'number', 'genitive')} دون تكرار.`,
  },
  run: {
    ask: (need) => `المطلوب ${need}. إلى أين نصل؟`,
    tryFor: (number) => `جرّب ${number}`,
    andNext: 'والعدد التالي؟',
    nothingMakes: (number) => `لا شيء يعطي ${number}.`,
    reaches: (number) => `نصل إلى ${number}`,
    reachesAndTurns: (top, number) => `نصعد إلى ${top} ونعود إلى ${number}`,
    miss: 'لا إصابة',
    answer: (ruling, makings, missed) =>
      `${ruling}${makings.length > 0 ? `: ${commas(makings.map(isolate))}` : ''}. لا شيء يعطي ${missed}.`,
  },
  showAll: 'أظهر الكل',
  throwAgain: 'رمية أخرى',
  acceptsThrow: 'رمية واحدة بثلاثة أحجار نرد من 1 إلى 6، مثل 236',
};

export default words;
