import { formatNumber } from '@lib/language';
import { count, ltr } from '../grammar';

const words: Catalogues['platform'] = {
  linkProblem: (setting, accepts) =>
    `تم تجاهل الإعداد «${ltr(setting)}» في الرابط. المطلوب: ${accepts}.`,
  accepts: {
    whole: ({ min, max }) => `عدد صحيح من ${formatNumber(min)} إلى ${formatNumber(max)}`,
    text: (longest) =>
      `سطر واحد من نص عادي، طوله من حرف واحد إلى ${count(longest, 'character', 'genitive')}`,
    either: (one, other) => `${one}، أو ${other}`,
  },
  screenMaySleep:
    'لا يستطيع هذا المتصفح إبقاء الشاشة مضاءة. أطِل مدة القفل التلقائي أو مهلة الشاشة في إعدادات الجهاز. وإن انطفأت، يبقى الدرس حيث توقف.',
  storageLapses:
    'يمحو Safari، وأي متصفح على iPad أو iPhone، ما حفظه الموقع إذا استُخدم سبعة أيام دون زيارة هذا الموقع. لمنع ذلك، اختر «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، واعمل من تلك الأيقونة. تبدأ الأيقونة بلا بيانات، فافعل ذلك أولًا.',
};

export default words;
