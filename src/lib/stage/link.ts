import { defineLink, type Setting } from '@lib/platform';
import { stageWords } from './words';

const name: Setting<string> = {
  accepts: () => stageWords.viewName,
  read: (text) => /^\w+$/.exec(text.toLowerCase())?.[0],
  write: String,
};

/** Which of a page's presenting views is open. */
export const PRESENT_LINK = defineLink({ present: name });
