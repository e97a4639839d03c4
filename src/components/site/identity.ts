export const SITE_NAME = 'Round the Clock';

/** The page colour, for the browser's own frame, which cannot read the style sheet. */
export const PAPER = { light: '#fbf7ee', dark: '#151c1f' } as const;
