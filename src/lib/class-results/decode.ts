export const MOST_BYTES = 1024 * 1024;
export const TOO_LARGE = 'That is more than 1 MB, which is too much at once. Add it in parts.';

const NOT_TEXT =
  'That file is not plain text. If it is a spreadsheet, save it as CSV, or copy its cells and paste them here.';

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows itself by the zero that pads a Latin letter or a digit.
  if (first === 0) return 'utf-16be';
  return second === 0 ? 'utf-16le' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The text of a file, in whichever encoding a spreadsheet or Notepad saved it. */
export async function readFileText(file: Blob): Promise<{ text: string } | { problem: string }> {
  if (file.size > MOST_BYTES) return { problem: TOO_LARGE };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { problem: 'That file could not be opened. Is it still there?' };
  const text = decode(new Uint8Array(bytes));
  if (text.includes('\0') || text.startsWith('%PDF')) return { problem: NOT_TEXT };
  return text.trim() ? { text } : { problem: 'That file is empty.' };
}
