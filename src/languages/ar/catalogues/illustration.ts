import { listOf, plural } from '@lib/language';
import { commas, count, ltr } from '../grammar';

const named = (numbers: readonly (number | undefined)[]): string =>
  listOf(numbers.map((each) => each ?? 'عدد مخفي'));

const words: Catalogues['illustration'] = {
  accepts: (most, kinds) =>
    `${count(most, 'counter')} على الأكثر بأعداد تناسبها، مثل «${ltr('dice:5.2,cup')}»، من بين ${commas(kinds.map(ltr))}`,
  pieces: {
    dice: (faces) =>
      `${plural(faces.length, { one: 'نرد عليه', two: 'نردان عليهما', other: 'أحجار نرد عليها' })} ${named(faces)}`,
    throw: (faces) => `رمية فيها ${named(faces)}`,
    cup: ([face]) => (face === undefined ? 'كوب مقلوب' : `كوب يغطي نردًا عليه ${face}`),
    lift: ([counters]) => `كوب مرفوع عن ${count(counters!, 'counter', 'genitive')}`,
    counters: ([counters]) => count(counters!, 'counter'),
    frame: ([blue, amber = 0]) => `إطار عشرة فيه ${blue} بالأزرق و${amber} بالبرتقالي`,
    rows: (lengths) => `صفوف من قطع العدّ، فيها ${listOf(lengths)}`,
    line: (parts) => `خط أعداد، نبدأ فيه من ${Math.max(...parts)} ونعدّ ${Math.min(...parts)} بعده`,
    fingers: ([fingers]) => `نرفع ${count(fingers!, 'finger', 'accusative')}`,
    clock: ([need]) => `ساعة، والمطلوب فيها ${need}`,
    oclock: ([hour]) => `ساعة عقربها الطويل على 12 وعقربها القصير على ${hour}`,
    parts: ([first, second, whole]) => `الجزآن ${named([first, second])}، والكل ${named([whole])}`,
    ducks: ([blue, amber = 0]) => `بط: ${blue} بالأزرق و${amber} بالبرتقالي`,
    grid: ([total]) =>
      total ? `شبكة الرميات، وفيها علامة على كل مجموع يساوي ${total}` : 'شبكة رميات فارغة',
    choices: () => 'خانات لكل نرد، ولكل نردين، وللثلاثة معًا',
    tally: ([marks]) => `علامات عدّ تمثّل ${marks}`,
    write: ([first = '?', second = '?', total = '?']) =>
      `كتابة ${ltr(`${first} + ${second} = ${total}`)}`,
    cards: (numbers) =>
      `${plural(numbers.length, { one: 'بطاقة عليها', two: 'بطاقتان عليهما', other: 'بطاقات عليها' })} ${named(numbers)}`,
    say: (numbers) => `طفل يقول ${named(numbers)}`,
    sheet: () => 'ورقة نملؤها',
    pencil: () => 'قلم رصاص',
    tablet: () => 'جهاز لوحي كاميرته موجّهة إلى رمز',
    home: () => 'بيت',
    arrow: () => 'سهم',
  },
};

export default words;
