/** Turns `BASE_PATH` into `/` or `/folder/`, however its slashes were typed. */
export function readBasePath(typed: string = ''): string {
  const folders = typed.trim().split('/').filter(Boolean);
  if (!folders.every((folder) => /^[\w~-][\w.~-]*$/.test(folder))) {
    throw new Error(`BASE_PATH must be a plain path such as /maths/clock/, not "${typed}".`);
  }
  return ['', ...folders, ''].join('/');
}
