import { formatNumber, formatPercent } from '@lib/language';
import { count } from '../grammar';
import { eventWords } from '@lib/events';
import type { Kit } from '@lib/rules';
import { describeKit } from '@lib/text';

const totalsOf = (kit: Kit): string => `المجاميع ${describeKit(kit)}`;
const thrown = (throws: number): string =>
  throws > 0 ? `رمينا ${count(throws, 'time', 'accusative')}` : 'لا رميات بعد';

const words: Catalogues['throws'] = {
  whichTotal: 'أي مجموع يظهر أكثر؟',
  howOften: (event) => `كم مرة نحصل على ${eventWords.name(event)}؟`,
  thrown,
  context: (kit, throws) => `${totalsOf(kit)}. ${thrown(throws)}`,
  total: (total) => `المجموع ${total}`,
  guess: 'خمّنوا',
  throwOnce: 'ارمِ مرة واحدة',
  throwTo: (throws) => `ارمِ حتى ${formatNumber(throws)}`,
  showExpected: 'أظهر المتوقَّع',
  followEvent: 'تتبّع حدثًا واحدًا',
  showProbability: 'أظهر الاحتمال',
  startAgain: 'ابدأ من جديد',
  event: 'الحدث',
  willComputerAgree: 'هل يوافقنا الحاسوب؟',
  howOftenWill: (event) => `كم مرة سنحصل على ${eventWords.name(event)}؟`,
  cameUp: (event, hits, throws) =>
    `${eventWords.title(event)}: ${count(hits, 'time')} من ${formatNumber(throws)}، أي ${formatPercent(hits / throws)}.`,
  whereWillItSettle: 'أين ستستقر النسبة؟',
  probabilityIs: (ways, outcomes) =>
    `الاحتمال ${formatNumber(ways)} من ${formatNumber(outcomes)}، أي ${formatPercent(ways / outcomes)}.`,
  chart: {
    totalsOf,
    settling: (event) => `التكرار النسبي للحصول على ${eventWords.name(event)}`,
    computer: 'الحاسوب',
    ourClass: 'صفّنا',
    total: 'المجموع',
    throwsSoFar: 'الرميات حتى الآن',
    thrownBy: 'الرامي',
    throws: 'الرميات',
    frequency: 'التكرار',
    relativeFrequency: 'التكرار النسبي',
    probability: 'الاحتمال',
  },
};

export default words;
