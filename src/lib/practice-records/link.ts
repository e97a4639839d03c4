import { defineLink } from '@lib/platform';
import { pupilSetting } from '@lib/practice';

export const CLASS_VIEW_LINK = defineLink({ pupil: pupilSetting(true) });
