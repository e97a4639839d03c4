import { href } from '@lib/platform';
import { searchWordings } from '@lib/text';

const MAX_HITS = 10;

export interface Hit {
  url: string;
  /** Left out when the hit is the page itself. */
  page?: string;
  section: string;
  /** Plain text in pieces; every second piece is a matching word. */
  excerpt: string[];
}

interface Result {
  id: string;
  score: number;
  data(): Promise<{ url: string; excerpt: string; meta: { title: string; page?: string } }>;
}

interface Pagefind {
  options(options: object): Promise<void>;
  search(query: string): Promise<{ results: Result[] }>;
}

let engine: Promise<Pagefind> | undefined;
let attempts = 0;

async function loadEngine(): Promise<Pagefind> {
  // A browser remembers a failed import, so each new attempt has its own address.
  const address = href('/pagefind/pagefind.js') + (attempts++ > 0 ? `?attempt=${attempts}` : '');
  const pagefind: Pagefind = await import(/* @vite-ignore */ address);
  await pagefind.options({
    baseUrl: href('/'),
    basePath: href('/pagefind/'),
    excerptLength: 24,
    ranking: { metaWeights: { page: 0.5 } },
  });
  return pagefind;
}

function piecesOf(excerpt: string): string[] {
  const decode = (html: string): string =>
    new DOMParser().parseFromString(`<p>${html}`, 'text/html').body.textContent ?? '';
  return excerpt.split(/<\/?mark>/).map(decode);
}

async function hitOf(result: Result): Promise<Hit> {
  const { url, excerpt, meta } = await result.data();
  const whole = /[.?!”](<\/mark>)?$/.test(excerpt);
  return {
    url,
    page: meta.page,
    section: meta.title,
    excerpt: piecesOf(whole ? excerpt : `${excerpt}…`),
  };
}

/** Pagefind shortens an unknown word until something matches, so "banana" would find "bank". */
function resembles({ section, page, excerpt }: Hit, wordings: readonly string[]): boolean {
  const found = [section, page, ...excerpt].join(' ').toLowerCase();
  const stems = wordings
    .join(' ')
    .split(' ')
    .map((word) => word.slice(0, 4));
  return stems.some((stem) => found.includes(stem));
}

/** Sections of the site that match, best first. Rejects if the index cannot be loaded. */
export async function find(typed: string): Promise<Hit[]> {
  const wordings = searchWordings(typed);
  try {
    const pagefind = await (engine ??= loadEngine());
    const searches = await Promise.all(wordings.map((wording) => pagefind.search(wording)));
    const best = searches
      .flatMap(({ results }) => results)
      .sort((one, other) => other.score - one.score)
      .filter((result, index, all) => all.findIndex(({ id }) => id === result.id) === index)
      .slice(0, MAX_HITS);
    // Pagefind takes an index that it could not fetch for an empty one, so check the connection.
    if (best.length === 0)
      await fetch(href('/pagefind/pagefind-entry.json'), { cache: 'no-store' });
    return (await Promise.all(best.map(hitOf))).filter((hit) => resembles(hit, wordings));
  } catch (error) {
    engine = undefined;
    throw error;
  }
}
