/** Common English words that none of the other languages has. */
const ENGLISH =
  /(?<![\p{L}=“«„/.-]|« )(the|and|you|your|with|this|that|throws?|needs?|from|what|how|which|numbers?|each|of|is|it|hit|miss|next|back|show|sums|game|lesson|sheet|undefined|NaN|null|object)(?![\p{L}=”»/.-]| »)/giu;

/** The English left in a translated text. The site's name, and quoted link settings, may stay. */
export function englishIn(text: string): string[] {
  const plain = text.replaceAll('Round the Clock', '').replace(/[\u2066-\u2069]/g, '');
  return [...plain.replaceAll('\u00a0', ' ').matchAll(ENGLISH)].map(({ index, input }) =>
    input.slice(Math.max(0, index - 20), index + 25),
  );
}
