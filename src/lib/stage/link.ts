import { defineLink, type Setting } from '@lib/platform';

const name: Setting<string> = {
  accepts: () => 'the name of a view',
  read: (text) => /^\w+$/.exec(text.toLowerCase())?.[0],
  write: String,
};

/** Which of a page's presenting views is open. */
export const PRESENT_LINK = defineLink({ present: name });
