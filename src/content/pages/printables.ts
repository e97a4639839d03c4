export const printables = {
  title: 'Printables',
  description:
    'Free Round the Clock printables. Rules, a score sheet, clock faces, dice grids, record sheets, a family sheet and addition worksheets with answers.',
  lead: 'Each is one page, on A4 or Letter, and clear in black and white. Copy as many as you like.',
  playing: 'For playing',
  worksheets: 'Addition worksheets',
  findingOut: 'For finding out',
  level1: { name: 'Level 1', summary: 'Count the pips, with totals up to 6.' },
  level2: { name: 'Level 2', summary: 'Counting on, doubles and near doubles.' },
  level3: { name: 'Level 3', summary: 'Making ten, and missing numbers.' },
  within20: { name: 'Sums within 20', summary: 'Any family of sums, or a list of your own.' },
  stories: { name: 'Number stories', summary: 'First, then, now: word problems in pictures.' },
  families: { name: 'Fact families', summary: 'One part-whole picture, and its four sentences.' },
  three: { name: 'Three dice', summary: 'Find a ten or a double, then add the third.' },
  /** These two start "… needs JavaScript". */
  choosingSheet: 'Choosing a level or a sheet',
  choosingLanguage: 'Choosing a language or sums',
};
