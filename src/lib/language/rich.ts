/** Something that a view draws inside a sentence, such as dice or a box to fill. */
export type Drawn = object;

/** A sentence with drawings in it. A view shows it as it would a string. */
export type Rich = readonly (string | number | Drawn)[];

/** Sets some words apart, as in bold. The view passes it in, so that a catalogue holds no HTML. */
export type Markup = (text: string | number) => Drawn;

/** Keeps such a sentence whole, in any order that a language needs: rich`Throw ${dice} again.` */
export function rich(texts: TemplateStringsArray, ...values: Rich): Rich {
  const pieces: Rich[number][] = [];
  texts.forEach((text, at) => {
    const value = values[at - 1] ?? '';
    // Plain values join the text around them, so that a browser's translator meets whole phrases.
    if (typeof value === 'object') pieces.push(value, text);
    else pieces.push(`${pieces.pop() ?? ''}${value}${text}`);
  });
  return pieces.filter((piece) => piece !== '');
}
