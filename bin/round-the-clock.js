#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { basePathOf, createSiteServer } from './server.js';

const HELP = `Serves the Round the Clock site.

Usage: round-the-clock [--port 4321] [--host 127.0.0.1]

  --port   The port to listen on. 0 picks a free one.
  --host   The address to listen on. The default is this computer only;
           0.0.0.0 shares the site with your network.
  --help   Show this message.`;

/** @type {(message: string) => never} */
function fail(message) {
  console.error(`round-the-clock: ${message}`);
  process.exit(1);
}

/** @returns {{ port: string, host: string, help: boolean }} */
function readFlags() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '4321' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h', default: false },
      },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\nRun with --help to see the flags.`);
  }
}

const { port, host, help } = readFlags();
if (help) {
  console.log(HELP);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`--port must be a whole number from 0 to 65535, not "${port}".`);
}
if (!host.trim()) fail('--host needs an address, such as 127.0.0.1.');

const folder = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(folder)) fail('the site has not been built. Run "npm run build" first.');

/** @type {Record<string, string>} */
const CAUSES = {
  EADDRINUSE: `port ${port} is already in use. Choose another with --port.`,
  EACCES: `you are not allowed to use port ${port}. Choose one above 1023 with --port.`,
  EADDRNOTAVAIL: `"${host}" is not an address of this computer. Check --host.`,
  ENOTFOUND: `"${host}" is not a known address. Check --host.`,
};

const server = createSiteServer(folder);
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) =>
  fail(CAUSES[error.code ?? ''] ?? `cannot listen on ${host}, port ${port}: ${error.message}`),
);
server.listen(Number(port), host, () => {
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  const name = host === '127.0.0.1' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  console.log(`Round the Clock is at http://${name}:${bound.port}${basePathOf(folder)}`);
  console.log('Press Ctrl+C to stop.');
});
