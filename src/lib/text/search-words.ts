/** What people type, and what this site calls it. */
const SITE_WORDS: readonly (readonly [RegExp, string])[] = [
  [/\broll(s|ed|ing)?\b(?! on\b)/g, 'throw'],
  [/\bsums?\b/g, 'total'],
  [/\b(double[ -]?6s?|double sixes|two sixes|boxcars)\b/g, 'double six'],
  [/\b(kids?|child|toddlers?)\b/g, 'children'],
  [/\b(math|mathematics)\b/g, 'maths'],
  [/\b(instructions|directions|how (to|do \w+) play)\b/g, 'rules'],
  [/\b(variations?|versions?)\b/g, 'variant'],
  [/\b(probability|probabilities|likelihood)\b/g, 'odds'],
  [/\b(rigged|unfair)\b/g, 'cheat'],
  [/\b(fell|fallen|dropped)\b/g, 'falls'],
  [/\b(ties?|tied|draw)\b/g, 'share win'],
  [/\b([3-9]|three|four|five|six) (players|people)\b/g, 'how many players'],
  [/\bprint(outs?|ing)?\b/g, 'printables'],
  [/\baverage\b/g, 'mean'],
  [/\b(smartboard|whiteboard)\b/g, 'projector'],
];

// The index wants every word of a query, and takes “a” to mean any word that starts with it.
const FILLER =
  /(?<!\S)(a|an|and|are|can|do|does|for|i|if|in|is|it|my|of|the|to|we|what|when|with|you)(?!\S)/g;

export const MAX_QUERY_LENGTH = 100;

/** The queries to try for what was typed: the words themselves, then the site's own for them. */
export function searchWordings(typed: string): string[] {
  const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();
  const plain = tidy(
    typed
      .slice(0, MAX_QUERY_LENGTH)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}'’.-]/gu, ' '),
  );
  if (!/[\p{L}\p{N}]/u.test(plain)) return [];
  const ours = SITE_WORDS.reduce((text, [theirs, word]) => text.replace(theirs, word), plain);
  return [...new Set([plain, ours].map((text) => tidy(text.replace(FILLER, '')) || text))];
}
