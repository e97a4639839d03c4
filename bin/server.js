import { readFile, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

/**
 * The base path that a build was made for, which its manifest records.
 * @param {string} folder
 * @returns {string}
 */
export function basePathOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8')).scope;
}

/**
 * A static server for a built site.
 * @param {string} folder
 * @returns {import('node:http').Server}
 */
export function createSiteServer(folder) {
  const base = basePathOf(folder);
  const compress = compression();
  const serveFile = sirv(folder, {
    // Looks files up on each request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // A sandboxed iframe has no origin of its own, so its scripts and fonts count as foreign.
      response.setHeader('Access-Control-Allow-Origin', '*');
      const hashed = path.startsWith('/_astro/');
      response.setHeader('Cache-Control', hashed ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  return createServer((request, response) => {
    const address = request.url ?? '/';
    const [path = '/'] = address.split('?');
    /** @type {(location: string) => void} */
    const redirect = (location) => void response.writeHead(302, { location }).end();
    /** @type {() => void} */
    const notFound = () => {
      // The page itself is missing for a moment during a rebuild.
      readFile(join(folder, '404.html'), (_, page = Buffer.from('Not found')) => {
        response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
      });
    };

    if (/^(\/[\w-]+)+$/.test(path)) return redirect(`${path}/${address.slice(path.length)}`);
    if (!path.startsWith(base)) return path === '/' ? redirect(base) : notFound();
    request.url = address.slice(base.length - 1);
    compress(request, response, () => serveFile(request, response, notFound));
  });
}
