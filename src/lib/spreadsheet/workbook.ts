import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import type { Page } from './files';
import { MOST_BYTES, TOO_LARGE } from './sheet';

/** Each sheet as the text that copying its cells would give. */
export async function readWorkbook(file: Blob): Promise<Page[] | string> {
  try {
    // Unpacked here, to hold it to the limit. The library would also start a worker for a large
    // part, which the security policy forbids.
    let size = 0;
    const parts = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter: ({ name, originalSize }) =>
        /\.(xml|rels)$/.test(name) && (size += originalSize) <= MOST_BYTES,
    });
    if (size > MOST_BYTES) return TOO_LARGE;
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 }) as BlobPart]));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(data, { delimiter: '\t' }),
    }));
  } catch {
    return 'That workbook is damaged, or has a password. Copy its cells and paste them instead.';
  }
}
