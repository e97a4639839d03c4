export function download(fileName: string, text: string, type: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement('a'), { href: address, download: fileName }).click();
  // Safari is still reading it when `click` returns.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function downloadCsv(name: string, csv: string): void {
  download(`${name}.csv`, csv, 'text/csv');
}
