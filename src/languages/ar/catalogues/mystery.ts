import { formatNumber } from '@lib/language';
import { count } from '../grammar';

const words: Catalogues['mystery'] = {
  theDie: 'النرد الغامض',
  fairOrLoaded: 'عادل أم منحاز؟',
  throwToFindOut: 'هل هذا النرد عادل، أم أن أحد أوجهه أكثر احتمالًا؟ ارموه لتعرفوا.',
  isThatLuck: 'هل هذا حظ؟',
  timeToVote: 'حان وقت التصويت. من يقول إنه عادل؟ ومن يقول إنه منحاز؟ هل أنتم متأكدون؟',
  isFair: 'النرد عادل',
  isLoaded: (face, times) => `منحاز: احتمال ${face} هو ${times === 2 ? 'ضِعف' : 'ثلاثة أضعاف'} غيره`,
  votedRight: 'تصويتكم صحيح.',
  votedWrong: { fair: 'قلتم إنه عادل.', loaded: 'قلتم إنه منحاز.' },
  classVote: 'تصويت الصف',
  votes: { fair: 'عادل', loaded: 'منحاز' },
  throws: (throws) => count(throws, 'throw'),
  throwTo: (throws) => `ارمِ حتى ${formatNumber(throws)}`,
  vote: 'صوّتوا',
  showTruth: 'اكشف الحقيقة',
  more: (throws) => `أضف ${formatNumber(throws)}`,
  voteNow: 'صوّتوا الآن',
  newDie: 'نرد جديد',
  chart: { face: 'الوجه', thrown: 'مرات الظهور' },
};

export default words;
