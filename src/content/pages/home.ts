export const home = {
  title: 'Round the Clock: the two-dice race from 1 to 12',
  heading: 'Throw 1 to 12 in order. Beware the 12.',
  description:
    'Play Round the Clock, the two-dice race from 1 to 12. Clear rules, exact odds, all 36 throws, and lessons for teaching addition.',
  lead: 'Two dice, one throw a turn, first round the clock wins. Up to 6, either die or the total counts; after that, only the total.',
  /** Starts "… needs JavaScript". */
  game: 'The game',
  rules: { title: 'Learn the rules', note: 'Eight steps, with every ruling.' },
  explore: { title: 'See all 36 throws', note: 'Why a 6 is easy and a 12 is not.' },
  teach: { title: 'Teach with it', note: 'Whole lessons for the projector.' },
  practise: 'Or practise adding by yourself',
};
