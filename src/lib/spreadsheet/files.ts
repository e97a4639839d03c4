import { MOST_BYTES, TOO_LARGE } from './sheet';

/** A file's text, or that of one sheet of a workbook. */
export interface Page {
  readonly name: string;
  readonly text: string;
}

const NOT_A_TABLE =
  'That kind of file cannot be read here. Save it as .xlsx or as CSV UTF-8, or copy its cells and paste them.';
const NOT_UTF8 =
  'That file is in an older encoding, so its letters would come out wrong. Save it as CSV UTF-8 or as .xlsx, or copy its cells and paste them.';

function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result as string);
    reader.readAsText(file);
  });
}

async function pagesOf(file: File): Promise<Page[] | string> {
  if (/\.xlsx$/i.test(file.name)) return (await import('./workbook')).readWorkbook(file);
  const text = await readText(file);
  if (/^(PK\p{Cc}|%PDF|\{\\rtf)/u.test(text) || /\.(xls|ods|numbers)$/i.test(file.name))
    return NOT_A_TABLE;
  return text.includes('\uFFFD') || text.includes('\0') ? NOT_UTF8 : [{ name: file.name, text }];
}

/** What a file holds, or why it cannot be used. */
export async function openTableFile(file: File): Promise<Page[] | string> {
  if (file.size > MOST_BYTES) return TOO_LARGE;
  const pages = await pagesOf(file).catch(
    () => 'That file could not be opened. Check that it is still there, and that you are online.',
  );
  if (typeof pages === 'string') return pages;
  const filled = pages.filter(({ text }) => /[^\s"]/.test(text));
  return filled.length > 0 ? filled : 'That file is empty.';
}
