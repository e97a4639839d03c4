import { ltr } from '../grammar';

const words: Catalogues['simulator'] = {
  accepts: {
    need: `عدد على الساعة، أو ${ltr('clock')}`,
    needUpTo: (highest) => `عدد صحيح من 1 إلى ${highest}، أو ${ltr('clock')}`,
  },
};

export default words;
