import type { ClientDirective } from 'astro';

/** Whether an island might show anything but what it was built with: a first, plain visit. */
function mayDiffer(): boolean {
  try {
    return Boolean(location.search || history.state || localStorage.length);
  } catch {
    return false;
  }
}

/**
 * Printing cannot wait for a script. So an island starts at once if its built HTML might be out of
 * date, and otherwise costs nothing until it is scrolled to.
 */
const printable: ClientDirective = (load, _options, island) => {
  const start = async (): Promise<void> => (await load())();
  if (mayDiffer()) return void start();

  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    start();
  });
  for (const child of island.children) watcher.observe(child);
};

export default printable;
