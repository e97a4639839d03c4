import { count, ltr, quote } from '../grammar';

const words: Catalogues['slide'] = {
  untitled: 'انظر وفكّر',
  quoted: quote,
  startTimer: (minutes) => `ابدأ المؤقّت: ${count(minutes, 'minute')}`,
  stopTimer: 'أخفِ المؤقّت',
  timeLeft: (minutes) =>
    minutes ? `المؤقّت: الباقي ${count(minutes, 'minute')} على الأكثر` : 'المؤقّت: انتهى الوقت',
  givenWith: (setting) => `أن يأتي مع «${ltr(setting)}»`,
};

export default words;
