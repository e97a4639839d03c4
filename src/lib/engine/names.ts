export const MAX_NAME_LENGTH = 24;

// Enough for 24 of the longest emoji; bounds the work on a huge paste or a tower of accents.
const MAX_CODE_UNITS = MAX_NAME_LENGTH * 16;

/** Cuts typed text to the limit, counting characters as a reader does, so no emoji is split. */
export function clipName(typed: string, longest: number = MAX_NAME_LENGTH): string {
  // Control characters and direction overrides would garble the sentence around a name.
  const plain = typed.slice(0, MAX_CODE_UNITS).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');
  /* eslint-disable baseline/use-baseline -- Firefox 102 counts code points instead */
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(plain), ({ segment }) => segment)
    : Array.from(plain);
  /* eslint-enable baseline/use-baseline */
  return characters.slice(0, longest).join('');
}

/** Names fit to show: a blank one gets its stand-in, and a repeated one a number. */
export function distinctNames(typed: readonly string[], standIns: readonly string[]): string[] {
  const taken = new Set<string>();
  return typed.map((text, index) => {
    const tidy = clipName(text.replace(/\s+/g, ' ').trim()).trim().normalize();
    const wanted = /[^\s\p{Default_Ignorable_Code_Point}]/u.test(tidy) ? tidy : standIns[index]!;
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted} ${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
