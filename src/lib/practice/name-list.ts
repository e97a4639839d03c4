import { MOST_PUPILS, tidyName } from './register';

const LONGEST_PASTE = 20_000;
const LONGEST_LINE = 200;
const HEADING =
  /^(?:(?:no\.?|number|#|pupils?|students?|child|(?:first|last|full|sur|fore) ?names?|names?)[\s,;]*)+$/i;
const NUMBERED = /^(\d{1,3})(?:\.0+)?(?:[.):,;\s]+|$)(.*)$/;

/** An entry for each place, without any title or headings above them. */
function entriesOf(text: string): string[] {
  // One numbered line is one name, even with a comma in it.
  const inLines = /[\r\n]\s*\S|^\d+\. [^\n]*\n/.test(text);
  const lines = text
    .split(inLines ? /\r\n?|\n/ : /[,;\t]/)
    .map((line) => line.slice(0, LONGEST_LINE).replaceAll('"', '').trim());
  // Unless some line is number 1, the lines above the first number may be the first pupils.
  const hasOne = lines.some((line) => NUMBERED.exec(line)?.[1] === '1');
  const first = lines.findIndex((line) => NUMBERED.test(line));
  return lines.slice(hasOne ? first : Number(HEADING.test(lines[0]!)));
}

/**
 * A pasted list: a name a line, or one line of them with commas. A line that starts with a number
 * takes that place, and a blank line leaves a place empty.
 */
export function readNames(text: string): { names: string[] } | { problem: string } {
  if (text.length > LONGEST_PASTE)
    return { problem: `That is far too long for ${MOST_PUPILS} names.` };
  const names: string[] = [];
  let place = 0;
  for (const entry of entriesOf(text)) {
    const [, number, rest = entry] = NUMBERED.exec(entry) ?? [];
    place = number ? Number(number) : place + 1;
    // Some registers have the number after the name.
    const name = tidyName(
      rest.replace(new RegExp(`^[\\s,;]+|[,;\\t]\\s*(?:${place})?[\\s,;]*$`, 'g'), ''),
    );
    if (!name) continue;
    if (place < 1 || place > MOST_PUPILS) {
      return {
        problem: `${name} would be number ${place}, but a register runs from 1 to ${MOST_PUPILS}.`,
      };
    }
    if (names[place - 1])
      return { problem: `${names[place - 1]} and ${name} both have number ${place}.` };
    names[place - 1] = name;
  }
  return { names: Array.from(names, (name = '') => name) };
}

/** As `readNames` reads them back. */
export function writeNames(names: readonly string[]): string {
  return names.flatMap((name, place) => (name ? `${place + 1}. ${name}\n` : [])).join('');
}
