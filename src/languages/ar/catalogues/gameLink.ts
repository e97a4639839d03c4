import { listOf } from '@lib/language';
import { count, ltr } from '../grammar';

const words: Catalogues['gameLink'] = {
  accepts: {
    kit: ({ dice, sides, face }) =>
      `${dice.max} أحجار نرد على الأكثر، لكل منها من ${sides.min} إلى ${count(sides.max, 'face', 'genitive')} بأعداد من ${face.min} إلى ${face.max}، مثل ${listOf(['6,6,6', '0-9,0-9', '1.2.2.3,6'].map(ltr), 'or')}`,
    playableKit: (goal, impossible) =>
      `نرد يعطي كل الأعداد حتى ${goal}، وهذا النرد لا يعطي ${impossible}`,
    goal: (lowest, highest) =>
      `عدد من ${lowest} إلى ${highest}، لأن هذا النرد لا يعطي ${highest + 1}`,
    doubleStep: 'أن يُستخدم مع نردين، بلا سلاسل ولا عودة',
    throws: (most) =>
      `${count(most, 'throw')} على الأكثر، برقم لكل نرد (${ltr('12,34,66')}) أو بنقاط فاصلة (${ltr('10.7')})`,
    throwsOf: (dice, stray) => `رميات ${dice}، وليس ${stray}`,
  },
  clockStops: (highest) => `تتوقف الساعة عند ${highest}، لأن هذا النرد لا يعطي ${highest + 1}.`,
};

export default words;
