import { readFile, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import send from 'send';

/**
 * The base path that a build was made for, which its manifest records.
 * @param {string} folder
 * @returns {string}
 */
export function basePathOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8')).scope;
}

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */

const compress = /** @type {(request: Request, response: Response, next: () => void) => void} */ (
  compression({
    // A range counts the bytes of the file as it is stored.
    filter: (request, response) =>
      response.statusCode !== 206 && compression.filter(request, response),
  })
);

/**
 * A static server for a built site.
 * @param {string} folder
 * @returns {import('node:http').Server}
 */
export function createSiteServer(folder) {
  const base = basePathOf(folder);

  /** @type {(response: Response) => void} */
  const notFound = (response) => {
    // The page itself is missing for a moment during a rebuild.
    readFile(join(folder, '404.html'), (_, page = Buffer.from('Not found')) => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
    });
  };

  /** @type {(request: Request, response: Response, path: string) => void} */
  const sendFile = (request, response, path) => {
    const lasting = path.startsWith('/_astro/');
    send(request, path, { root: folder, cacheControl: false })
      .on('headers', () => {
        response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
      })
      .on('directory', () => notFound(response))
      .on('error', ({ status = 500, headers }) => {
        if (response.headersSent) return response.destroy();
        response.removeHeader('Cache-Control');
        response.removeHeader('Content-Length');
        if ([400, 403, 404].includes(status)) return notFound(response);
        response.writeHead(status, { ...headers, 'Content-Length': 0 }).end();
      })
      .pipe(response);
  };

  /** @type {(request: Request, response: Response) => void} */
  const answer = (request, response) => {
    const address = request.url ?? '/';
    const [path = '/'] = address.split('?');
    /** @type {(location: string) => void} */
    const redirect = (location) => void response.writeHead(302, { location }).end();

    // A sandboxed iframe has no origin of its own, so its scripts and fonts count as foreign.
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (/^(\/[\w-]+)+$/.test(path)) redirect(`${path}/${address.slice(path.length)}`);
    else if (path.startsWith(base)) sendFile(request, response, path.slice(base.length - 1));
    else if (path === '/') redirect(base);
    else notFound(response);
  };

  return createServer((request, response) => {
    try {
      compress(request, response, () => answer(request, response));
    } catch {
      // Whatever one request does, it must not stop a class's server.
      response.destroy();
    }
  });
}
