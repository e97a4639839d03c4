import { factList, FAMILIES } from '@lib/addition';
import { currentLanguage } from '@lib/language';
import { defineLink, oneOf, type Setting } from '@lib/platform';
import { readClassCode, writeClassCode } from './class-code';
import { AT_HOME, isHome, type Register } from './register';
import { practiceWords as words } from './words';

const classSetting: Setting<Register> = {
  accepts: () => words.accepts.class,
  read(text) {
    const register = readClassCode(text);
    return register && !isHome(register) ? register : undefined;
  },
  write: writeClassCode,
};

/** A number in the register, or a pupil's whole id. */
export const pupilSetting = (orAtHome: boolean): Setting<string> => ({
  accepts: () => words.accepts.pupil,
  read(text) {
    const [, pupil] = /^0*(\d{1,3}(?:[A-Z]{3})?)$/.exec(text.toUpperCase()) ?? [];
    return pupil !== AT_HOME || orAtHome ? pupil : undefined;
  },
  write: String,
});

/** The page of maps. The teacher's is in English, and the family's is in every language. */
export function resultsPath(atHome: boolean = false): string {
  const forFamily = atHome || currentLanguage() !== 'en';
  return forFamily && !import.meta.env.SINGLE_FILE ? '/practise/results/' : '/teach/class/';
}

export const PRACTICE_LINK = defineLink({
  class: classSetting,
  for: classSetting,
  pupil: pupilSetting(false),
  family: oneOf(FAMILIES),
  facts: factList,
});
