import { href } from '@lib/platform';

export interface Destination {
  readonly path: string;
  readonly label: string;
}

export const SECTIONS: readonly { title: string; pages: readonly Destination[] }[] = [
  {
    title: 'Try',
    pages: [
      { path: '/play/', label: 'Play' },
      { path: '/centennial/', label: 'Centennial' },
      { path: '/what-if/', label: 'Other dice' },
      { path: '/explore/', label: '36 throws' },
      { path: '/simulate/', label: 'Simulator' },
      { path: '/experiment/', label: 'Experiment' },
    ],
  },
  {
    title: 'Read',
    pages: [
      { path: '/rules/', label: 'Rules' },
      { path: '/examples/', label: 'Examples' },
      { path: '/odds/', label: 'Odds' },
      { path: '/variants/', label: 'Variants' },
      { path: '/tips/', label: 'Tips' },
      { path: '/faq/', label: 'Questions' },
      { path: '/history/', label: 'History' },
      { path: '/glossary/', label: 'Glossary' },
      { path: '/about/', label: 'About' },
    ],
  },
  {
    title: 'At school',
    pages: [
      { path: '/teach/', label: 'Teach' },
      { path: '/classroom/', label: 'Classroom' },
      { path: '/practise/', label: 'Practise' },
      { path: '/print/', label: 'Printables' },
    ],
  },
];

const ALL_PAGES = SECTIONS.flatMap(({ pages }) => pages);

/** The links that stay in view on a wide screen. */
export const HEADLINE_PAGES: readonly Destination[] = [
  '/play/',
  '/rules/',
  '/explore/',
  '/odds/',
  '/teach/',
].map((path) => ALL_PAGES.find((page) => page.path === path)!);

/** The guide, in reading order. */
export const GUIDE: readonly Destination[] = SECTIONS[1]!.pages;

/** The `aria-current` of a link: the page itself, or the section that the page is in. */
export function currentness(path: string, { pathname }: URL): 'page' | 'true' | undefined {
  if (pathname === href(path)) return 'page';
  return pathname.startsWith(href(path)) ? 'true' : undefined;
}
