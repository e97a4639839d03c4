import { SITE_NAME, PAPER } from '@components/site/identity';
import { currentDirection, currentLocale } from '@lib/language';
import { href } from '@lib/platform';
import { siteWords as words } from '@components/site/words';

export { getStaticPaths } from '@content/pages/routes';

/** Each language installs as an app of its own, which opens in it and can reach every page. */
export function GET(): Response {
  return Response.json({
    name: SITE_NAME,
    short_name: SITE_NAME,
    description: words.summary,
    lang: currentLocale(),
    dir: currentDirection(),
    id: href('/'),
    scope: href('/', '', 'en'),
    start_url: href('/'),
    display: 'standalone',
    background_color: PAPER.light,
    theme_color: PAPER.light,
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: href(`/icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
    shortcuts: [
      { name: words.pages['/play/'], url: href('/play/') },
      { name: words.pages['/classroom/'], url: href('/classroom/') },
    ],
  });
}
