/** A longer name would not fit under a pupil's number. */
const FITS = 14;

/** What a tablet shows of a name: its first word, and whichever others tell it from the rest. */
export function shortName(name: string, everyone: readonly string[]): string {
  if (name.length <= FITS) return name;
  const words = name.split(' ');
  if (everyone.some((other) => other.startsWith(`${name} `))) return name;
  const telling = everyone.map((other) => {
    const theirs = other.split(' ');
    return words.findIndex((word, at) => word.toLowerCase() !== theirs[at]?.toLowerCase());
  });
  return words
    .filter((_, at) => at === 0 || telling.includes(at))
    .join(' ')
    .replace(/,$/, '');
}
