import { SITE_NAME, PAPER } from '@components/site/identity';
import { href } from '@lib/platform';
import { siteWords as words } from '@components/site/words';

export function GET(): Response {
  return Response.json({
    name: SITE_NAME,
    short_name: SITE_NAME,
    description: words.summary,
    lang: 'en-GB',
    id: href('/'),
    scope: href('/'),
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
