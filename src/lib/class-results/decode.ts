import { readText } from '@lib/platform';

export const MOST_BYTES = 1024 * 1024;
export const TOO_LARGE = 'That is more than 1 MB, which is too much at once. Add it in parts.';

const NOT_TEXT =
  'That file is not plain text. If it is a spreadsheet, save it as CSV, or copy its cells and paste them here.';

/** The text of a file of results, or why there is none. */
export async function readFileText(file: Blob): Promise<{ text: string } | { problem: string }> {
  if (file.size > MOST_BYTES) return { problem: TOO_LARGE };
  const text = await readText(file);
  if (text === undefined) return { problem: 'That file could not be opened. Is it still there?' };
  if (text.includes('\0') || text.startsWith('%PDF')) return { problem: NOT_TEXT };
  return text.trim() ? { text } : { problem: 'That file is empty.' };
}
