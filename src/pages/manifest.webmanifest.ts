import { SITE_NAME, SITE_SUMMARY, PAPER } from '@components/site/identity';
import { href } from '@lib/platform';

export function GET(): Response {
  return Response.json({
    name: SITE_NAME,
    short_name: SITE_NAME,
    description: SITE_SUMMARY,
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
      { name: 'Play', url: href('/play/') },
      { name: 'Classroom', url: href('/classroom/') },
    ],
  });
}
