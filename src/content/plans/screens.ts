// Builders for a plan's screens and pages, so that no link is escaped by hand.
import type { Plan, Screen } from '@lib/lesson';

type Settings = Readonly<Record<string, string | number | undefined>>;
type Page = NonNullable<Plan['worksheet']>;

/** A picture in the grammar of `lib/illustration`, and the words under it. */
type Panel = readonly [picture: string, caption: string];

function linkOf(settings: Settings): string {
  return Object.entries(settings)
    .flatMap(([key, value]) =>
      value === undefined ? [] : `${key}=${String(value).replace(/[%&+#]/g, encodeURIComponent)}`,
    )
    .join('&');
}

/** "picture1", "picture2" and so on. */
function numbered(key: string, values: readonly (string | undefined)[]): Settings {
  return Object.fromEntries(values.map((value, at) => [`${key}${at + 1}`, value]));
}

export function screen(activity: string, settings: Settings, until?: number): Screen {
  return { activity, link: linkOf(settings), ...(until !== undefined && { until }) };
}

/** A list ends by itself. Sums that are dealt need `until`. */
export function sums(settings: Settings, until?: number): Screen {
  return screen('add', settings, until);
}

/** Like sums, these three end with their list, or else need `until`. Each waits under its `title`. */
const dealt =
  (activity: string) =>
  (title: string, settings: Settings, until?: number): Screen =>
    screen(activity, { title, ...settings }, until);

export const quickLooks = dealt('glance');
export const stories = dealt('story');
export const families = dealt('families');

export function slide(title: string, picture: string, more: Settings = {}): Screen {
  return screen('slide', { title, picture1: picture, ...more });
}

export function opening(title: string, picture: string): string {
  return slide(title, picture).link;
}

/** What to do, in numbered pictures. */
export function pairWork(title: string, panels: readonly Panel[], more: Settings): Screen {
  return screen('slide', {
    title,
    ...numbered(
      'picture',
      panels.map(([picture]) => picture),
    ),
    ...numbered(
      'caption',
      panels.map(([, caption]) => caption),
    ),
    ...more,
  });
}

export function worksheetSlide(say: string, timer: number): Screen {
  return slide('Now your sheet', 'sheet,pencil', { say, timer });
}

/** Screens with the same `shares` are one vote. */
export function vote(
  shares: string,
  title: string,
  options: readonly (readonly [label: string, picture?: string])[],
  answer?: string,
): Screen {
  const settings = {
    title,
    ...numbered(
      'option',
      options.map(([label]) => label),
    ),
    ...numbered(
      'picture',
      options.map(([, picture]) => picture),
    ),
    answer,
  };
  return { ...screen('vote', settings), shares };
}

export function worksheet(settings: string, label: string = 'Print the worksheet'): Page {
  return { label, path: `/print/worksheet/?${settings}` };
}

export function worksheetAndAnswers(settings: string, label?: string): Page[] {
  return [
    worksheet(settings, label),
    { label: 'Its answers', path: `/print/answers/?${settings}` },
  ];
}
