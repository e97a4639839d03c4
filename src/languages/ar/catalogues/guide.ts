import { rich } from '@lib/language';

const words: Catalogues['guide'] = {
  need: (number) => rich`المطلوب ${number}`,
  ways: {
    caption: (from, to) => `كل الرميات التي تعطي الأعداد من ${from} إلى ${to}`,
    range: (from, to) => `من ${from} إلى ${to}`,
    making: (need) => `تكوين ${need}`,
    count: (ways, outcomes) => rich`${ways} من ${outcomes}`,
    single: (throws) => `${throws} بنرد`,
    total: (throws) => `${throws} بالمجموع`,
  },
  table: {
    caption: 'احتمال كل عدد وانتظاره، بالرميات. وهما لا يتغيّران بين القاعدتين.',
    need: 'المطلوب',
    ways: (outcomes) => `الطرق من ${outcomes}`,
    chance: 'الاحتمال',
    mean: 'متوسط الانتظار',
    median: 'وسيط الانتظار',
  },
};

export default words;
