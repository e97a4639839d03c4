import { currentLanguage } from '@lib/language';
import { href } from '@lib/platform';

/** A page that the frame links to. The catalogue holds its label. */
type Path = keyof Catalogues['site']['pages'];

/** The guide, in reading order. */
export const GUIDE: readonly Path[] = [
  '/rules/',
  '/examples/',
  '/odds/',
  '/variants/',
  '/tips/',
  '/faq/',
  '/history/',
  '/glossary/',
  '/about/',
];

/** The site's three uses, a column each: the dice to play with and explore, teaching, and reading. */
export const COLUMNS: readonly (readonly {
  name: keyof Catalogues['site']['sections'];
  paths: readonly Path[];
}[])[] = [
  [
    { name: 'play', paths: ['/play/', '/play/young/'] },
    { name: 'explore', paths: ['/explore/', '/simulate/', '/experiment/'] },
    { name: 'otherDice', paths: ['/centennial/', '/what-if/'] },
  ],
  [
    {
      name: 'teach',
      paths: [
        '/teach/',
        '/lesson/',
        '/teach/mine/',
        '/classroom/',
        '/practise/',
        '/teach/class/',
        '/print/',
      ],
    },
  ],
  [{ name: 'read', paths: GUIDE }],
];

/** Where a teacher starts. The plans are in English, so other languages go straight to their boards. */
export const teachPage = (): Path => (currentLanguage() === 'en' ? '/teach/' : '/lesson/');

/** The links that stay in view on a wide screen. */
export const headlinePages = (): Path[] => [
  '/play/',
  '/rules/',
  '/explore/',
  '/odds/',
  teachPage(),
];

/** The `aria-current` of a link: the page itself, or the section that the page is in. */
export function currentness(path: string, { pathname }: URL): 'page' | 'true' | undefined {
  if (pathname === href(path)) return 'page';
  return pathname.startsWith(href(path)) ? 'true' : undefined;
}
