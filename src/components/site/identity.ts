export const SITE_NAME = 'Round the Clock';
export const SITE_SUMMARY = 'The two-dice race from 1 to 12: rules, odds, a game and lessons.';

/** The page colour, for the browser's own frame, which cannot read the style sheet. */
export const PAPER = { light: '#fbf7ee', dark: '#151c1f' } as const;
