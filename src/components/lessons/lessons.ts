export interface Lesson {
  readonly path: string;
  readonly title: string;
  readonly note: string;
}

export const WEEK: readonly Lesson[] = [
  { path: '/teach/week/counting-on/', title: 'Counting on', note: '7 + 2' },
  { path: '/teach/week/doubles/', title: 'Doubles', note: '6 + 7' },
  { path: '/teach/week/partners/', title: 'Partners to ten', note: '8 + ? = 10' },
  { path: '/teach/week/bridging/', title: 'Bridging ten', note: '8 + 5' },
  { path: '/teach/week/games-day/', title: 'Games day', note: 'and a check-up' },
];

export const BY_AGE: readonly (Lesson & { ages: readonly [number, number]; time: string })[] = [
  {
    ages: [4, 6],
    path: '/teach/ages-4-6/',
    title: 'How many altogether?',
    note: 'Seeing and counting pips, with no reading.',
    time: '20 minutes',
  },
  {
    ages: [5, 7],
    path: '/teach/week/',
    title: 'A week of adding within 20',
    note: 'Counting on, doubles, partners to ten and bridging.',
    time: '5 lessons',
  },
  {
    ages: [6, 8],
    path: '/teach/ages-6-8/',
    title: 'Quicker than counting',
    note: 'Strategies for two dice, and a team race.',
    time: '40 minutes',
  },
  {
    ages: [8, 11],
    path: '/teach/ages-8-11/',
    title: 'What can three dice make?',
    note: 'Finding every possibility, then a race at Centennial.',
    time: '50 minutes',
  },
  {
    ages: [11, 13],
    path: '/teach/ages-11-13/',
    title: 'Is the 12 ever due?',
    note: 'Sample spaces, experiment and theory.',
    time: '55 minutes',
  },
];
