/** Prints one part of the page, and leaves off all that is around it. */
export function printAlone(part: Element): void {
  const others: Element[] = [];
  for (let inner = part; inner !== document.body; inner = inner.parentElement!) {
    const around = [...inner.parentElement!.children];
    others.push(...around.filter((other) => other !== inner && !other.matches('.screen-only')));
  }
  for (const other of others) other.classList.add('screen-only');
  const restore = (): void => others.forEach((other) => other.classList.remove('screen-only'));
  addEventListener('afterprint', restore, { once: true });
  print();
}
