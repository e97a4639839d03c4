import { factList, FAMILIES } from '@lib/addition';
import { defineLink, oneOf, whole, type Setting } from '@lib/platform';
import { isWithin } from '@lib/rules';
import { CLASS_CODE, CLASS_SIZES, HOME, isHome, type Register } from './register';
import { AT_HOME, MOST_PUPILS } from './sets';

/** A class's code and size, and never its names. */
const classSetting: Setting<Register> = {
  accepts: 'a class’s code and its number of pupils, such as K7QM-28',
  read(text) {
    const [, code = '', size] = /^(\w+)-(\d+)$/.exec(text.toUpperCase()) ?? [];
    const valid = CLASS_CODE.test(code) && !isHome({ code }) && isWithin(Number(size), CLASS_SIZES);
    return valid ? { ...HOME, code, size: Number(size) } : undefined;
  },
  write: ({ code, size }) => `${code}-${size}`,
};

export const PRACTICE_LINK = defineLink({
  class: classSetting,
  for: classSetting,
  pupil: whole({ min: 1, max: MOST_PUPILS }),
  family: oneOf(FAMILIES),
  facts: factList,
});

export const CLASS_VIEW_LINK = defineLink({ pupil: whole({ min: AT_HOME, max: MOST_PUPILS }) });
