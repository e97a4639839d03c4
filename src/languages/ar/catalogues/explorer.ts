import { formatNumber, formatPercent, formatShort, listOf, plural, rich } from '@lib/language';
import { count, ltr } from '../grammar';

const needing = (need: number, down: boolean): string => `${need}${down ? '، في طريق العودة' : ''}`;

const words: Catalogues['explorer'] = {
  ask: {
    number: (need) => `أي الرميات تعطي\u00a0${need}؟`,
    total: (total) => `أي الرميات مجموعها\u00a0${total}؟`,
    double: 'أي الرميات فيها عددان متماثلان؟',
    even: 'أي المجاميع زوجية؟',
    six: 'أي الرميات فيها ستة؟',
  },
  why: {
    total: (total) => `المجموع ${total}.`,
    even: (total) => `المجموع ${total}، وهو زوجي.`,
    odd: (total) => `المجموع ${total}، وهو فردي.`,
    double: 'ظهر العدد نفسه على نردين.',
    noDouble: 'لم يظهر العدد نفسه على نردين.',
    noSix: 'لم تظهر ستة على أي نرد.',
    oneSix: 'ظهرت ستة على نرد واحد.',
    sixes: 'تكررت الستة، لكنها تبقى رمية واحدة.',
  },
  chance: {
    count: (ways, throws) => `${formatNumber(ways)} من ${formatNumber(throws)}`,
    impossible: 'مستحيل بهذا النرد.',
    rate: (fraction, chance) => `${ltr(fraction)}، أي ${formatPercent(chance)} في كل رمية.`,
    // Two decimal places, which a counted noun would round away.
    wait: (throws) =>
      `متوسط الانتظار: ${Number.isInteger(Number(throws.toFixed(2))) ? count(throws, 'throw') : `${formatShort(throws, 2)} رمية`}.`,
    game: (game) => `${game}.`,
  },
  key: {
    onADie: (throws, need) => `يظهر ${need} على نرد في ${count(throws, 'throw', 'genitive')}`,
    doubleStep: (throws, next) =>
      `ويظهر ${next} أيضًا في ${count(throws, 'throw', 'genitive')} منها: خطوة مزدوجة`,
    addUp: (throws, need) => `الجمع يعطي ${need} في ${count(throws, 'throw', 'genitive')}`,
    othersAddUp: (throws, need) =>
      `والجمع يعطي ${need} في ${count(throws, 'throw', 'genitive')} غيرها`,
  },
  previous: 'السابق',
  next: 'التالي',
  nextUp: (value) => `التالي: ${value}`,
  walked: {
    count: (done, all) =>
      done === all ? `أنجزت ${all} من ${all}: اكتمل الرسم!` : `رسمك: أنجزت ${done} من ${all}`,
    how: 'كل إصابة تمرّ بها تُضاف إلى عمودها.',
    bar: (value, ways) => `للعدد ${value} نجد ${count(ways, 'way', 'accusative')}`,
    label: (bars) => (bars.length ? listOf(bars) : 'لم يكتمل أي عمود بعد'),
  },
  find: {
    start: 'جِدها بنفسك',
    stop: 'أرِني',
    leave: 'أوقف البحث',
    check: 'تحقّق',
    howMany: (throws) => `؟ من ${formatNumber(throws)}`,
    grid: 'اختر الرميات التي تظن أنها تصيب',
    how: 'المس كل رمية تظن أنها تصيب، ثم تحقّق.',
    pickedOne: (dice) => `${dice}: مختارة`,
    rightOne: (dice) => `${dice}: وجدتها`,
    wrongOne: (dice) => `${dice}: مختارة، لكنها لا تصيب`,
    picked: (throws) => `اخترت ${formatNumber(throws)}. تحقّق حين تجدها كلها.`,
    right: (throws) => `الصحيحة: ${formatNumber(throws)}`,
    wrong: (throws) =>
      plural(throws, {
        one: 'الرمية المشطوبة لا تصيب: المسها لإلغائها',
        two: 'الرميتان المشطوبتان لا تصيبان: المسهما لإلغائهما',
        other: `الرميات المشطوبة (${formatNumber(throws)}) لا تصيب: المسها لإلغائها`,
      }),
    missing: (throws) => `الباقية: ${formatNumber(throws)}`,
    done: (throws) =>
      plural(throws, {
        zero: 'صحيح: لا توجد أي رمية!',
        one: 'وجدت الرمية الوحيدة!',
        two: 'وجدت الرميتين!',
        other: `وجدتها كلها: ${count(throws, 'throw')}!`,
      }),
  },
  more: 'خيارات أخرى',
  hitNumber: (number, hits) => `الإصابة ${number} من ${hits}`,
  throwNumber: (number, throws) => `الرمية ${formatNumber(number)} من ${formatNumber(throws)}`,
  hitsSoFar: (hits) => `الإصابات حتى الآن: ${formatNumber(hits)}`,
  hitsOnly: 'الإصابات فقط',
  view: 'طريقة العرض',
  views: { grid: 'شبكة', stacks: 'أعمدة حسب المجموع' },
  present: 'اعرض للصف',
  goal: 'الأعداد حتى',
  referee: {
    playerNeeds: 'يحتاج اللاعب إلى',
    whichWay: 'الاتجاه',
    wayUp: 'في طريق الذهاب',
    wayDown: 'في طريق العودة',
    diceShow: 'ظهر على النرد',
    goal: 'تصل الساعة إلى',
    assumed: (need, down, rules) => `المطلوب ${needing(need, down)}. ${rules}.`,
    crossOff: (numbers) => `إصابة: اشطب ${listOf(numbers)}.`,
    wins: 'هذه رمية الفوز.',
    nowNeed: (need, down) => `المطلوب الآن ${needing(need, down)}.`,
    stillNeed: (need, down) => `ما زال المطلوب ${needing(need, down)}.`,
    ringed: (link) => rich`المربع المحوَّط هو هذه الرمية. ${link('افتحها في المستكشف')}.`,
  },
};

export default words;
