export function downloadCsv(name: string, csv: string): void {
  const address = URL.createObjectURL(new Blob([csv], { type: 'text/csv;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href: address, download: `${name}.csv` }).click();
  // Safari is still reading it when `click` returns.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
