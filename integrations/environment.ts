/** Turns `BASE_PATH` into `/` or `/folder/`, however its slashes were typed. */
export function readBasePath(typed: string = ''): string {
  const folders = typed.trim().split('/').filter(Boolean);
  if (!folders.every((folder) => /^[\w~-][\w.~-]*$/.test(folder))) {
    throw new Error(`BASE_PATH must be a plain path such as /maths/clock/, not "${typed}".`);
  }
  return ['', ...folders, ''].join('/');
}

/** Where the site will be published, if `SITE_URL` says. */
export function readSiteUrl(typed: string = ''): URL | undefined {
  if (!typed.trim()) return undefined;
  if (!/^https?:\/\//.test(typed.trim()) || !URL.canParse(typed)) {
    throw new Error(`SITE_URL must be a full address such as https://example.org, not "${typed}".`);
  }
  return new URL(typed);
}
