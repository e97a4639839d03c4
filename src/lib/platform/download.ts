export function download(fileName: string, text: string, type: string): void {
  downloadBlob(fileName, new Blob([text], { type: `${type};charset=utf-8` }));
}

export function downloadBlob(fileName: string, blob: Blob): void {
  const address = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href: address, download: fileName }).click();
  // Safari is still reading it when `click` returns.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

// As plain text, because Chrome will not share JSON.
const sharing = (name: string, text: string): ShareData => ({
  files: [new File([text], `${name}.txt`, { type: 'text/plain' })],
});

export function canShareFiles(): boolean {
  // eslint-disable-next-line baseline/use-baseline -- read with ?.
  return !!navigator.canShare?.(sharing('trial', ' '));
}

/** Opens the system's share sheet. */
export async function shareFile(
  name: string,
  text: string,
): Promise<'shared' | 'cancelled' | 'refused'> {
  try {
    // eslint-disable-next-line baseline/use-baseline -- read with ?.
    await navigator.share?.(sharing(name, text));
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : 'refused';
  }
}

export function downloadCsv(name: string, csv: string): void {
  download(`${name}.csv`, csv, 'text/csv');
}
