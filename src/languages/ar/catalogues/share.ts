import { ltr } from '../grammar';

const words: Catalogues['share'] = {
  link: 'الرابط',
  copyLink: 'انسخ الرابط',
  copied: 'تم النسخ.',
  copyByHand: 'النص محدَّد وجاهز لتنسخه.',
  code: 'رمز QR للرابط',
  tooLong: 'هذا الرابط أطول من أن يوضع في رمز QR تقرؤه الكاميرا.',
  fromFile: 'فُتحت هذه النسخة من ملف، لذلك لا يعمل الرابط إلا على هذا الحاسوب.',
  onlyHere: (host) => `هذه النسخة من الموقع على العنوان ${ltr(host)}، ولا يستطيع جهاز آخر فتحه.`,
  embed: {
    title: 'ضعها في صفحتك',
    field: 'شيفرة التضمين',
    copy: 'انسخ الشيفرة',
    how: 'الصق هذا في موقع أو منصة تعليمية. تملأ الأداة إطارها.',
  },
  pictures: {
    title: 'صورة لشرائح عرضك',
    save: 'احفظ الصورة',
    saveNamed: (name) => `احفظ الصورة: ${name}`,
  },
};

export default words;
