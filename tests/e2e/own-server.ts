import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { basePathOf, createSiteServer } from '../../bin/server.js';
import { expect, test as base } from './fixtures';

export const test = base.extend({
  /** The folder that holds the build to be served. */
  build: ['dist', { option: true }],
  serviceWorkers: 'allow',
  /** A copy of the site on its own server, which a test may change, filter or stop. */
  site: async ({ build }, use, info) => {
    const folder = info.outputPath('site');
    cpSync(build, folder, { recursive: true });
    const basePath = basePathOf(folder).slice(0, -1);
    const server = createSiteServer(folder);
    const [serve] = server.listeners('request');
    const site = {
      folder,
      asked: [],
      blocked: {},
      stop: () => server.close().closeAllConnections(),
    };
    server.removeAllListeners('request').on('request', (request, response) => {
      site.asked.push(request.url);
      // Most hosts have gzip, and not all have Brotli.
      request.headers['accept-encoding'] = 'gzip';
      const status = site.blocked[request.url.slice(basePath.length)];
      if (status)
        response.writeHead(status, { 'Content-Type': 'text/html' }).end('<h1>Blocked</h1>');
      else serve(request, response);
    });
    const sockets = [];
    server.on('connection', (socket) => sockets.push(socket));
    site.bytesSent = () => sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.home = `http://127.0.0.1:${server.address().port}${basePath}`;
    await use(site);
    site.stop();
  },
});

export const expectStatus = (page, text) =>
  expect(page.locator('#offline-status')).toContainText(text, { timeout: 60_000 });
