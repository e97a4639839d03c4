import { once } from 'node:events';
import fs, { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test, vi } from 'vitest';
import { createSiteServer } from '../../bin/server.js';

const TEXT = Array.from({ length: 1000 }, (_, line) => line).join('\n');
const folder = mkdtempSync(join(tmpdir(), 'clock-'));
writeFileSync(join(folder, 'manifest.webmanifest'), '{ "scope": "/" }');
writeFileSync(join(folder, 'lines.txt'), TEXT);
writeFileSync(join(folder, 'large.png'), Buffer.alloc(30_000_000));

const server = createSiteServer(folder).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

async function ask(path, headers = {}, method = 'GET') {
  const { port } = server.address();
  const asked = request({ host: '127.0.0.1', port, path, headers, method }).end();
  return (await once(asked, 'response'))[0];
}

test.each([
  ['0-0', TEXT.slice(0, 1)],
  ['-100', TEXT.slice(-100)],
  ['10-19', TEXT.slice(10, 20)],
  ['100-', TEXT.slice(100)],
  ['100-999999', TEXT.slice(100)],
])('bytes=%s gets just those bytes, unzipped', async (range, expected) => {
  const reply = await ask('/lines.txt', { range: `bytes=${range}`, 'accept-encoding': 'gzip' });
  expect([reply.statusCode, String(await buffer(reply))]).toEqual([206, expected]);
});

test.each([
  [416, '/lines.txt', { range: 'bytes=500-100' }],
  [416, '/lines.txt', { range: 'bytes=999999-' }],
  [200, '/lines.txt', { range: 'lines' }],
  [412, '/lines.txt', { 'if-match': '"other"' }],
  [405, '/lines.txt', {}, 'POST'],
  [404, '/lines.txt/', {}],
  [404, '/%00', {}],
  [404, '/%E0%A4%A', {}],
  [404, '/../lines.txt', {}],
  [404, `/${'long.'.repeat(1000)}`, {}],
  [400, '/rules?name=Zoë', {}],
])('odd request %# gets a %i, and the server carries on', async (status, ...asked) => {
  const reply = await ask(...asked);
  await buffer(reply);
  expect(reply.statusCode).toBe(status);
  expect(String(await buffer(await ask('/lines.txt')))).toBe(TEXT);
});

test.each([
  ['/rules?need=3', '/rules/?need=3'],
  ['//elsewhere', undefined],
  ['//elsewhere.invalid/rules', undefined],
  ['/\\elsewhere/rules', undefined],
  ['/%2Felsewhere/rules', undefined],
])('%s is sent on to %s, and never to another host', async (path, location) => {
  const reply = await ask(path);
  await buffer(reply);
  expect(reply.headers.location).toBe(location);
});

test('a reply that may be gzipped says what it varies by, and is not sent twice', async () => {
  const zipped = await ask('/lines.txt', { 'accept-encoding': 'gzip' });
  expect(String(gunzipSync(await buffer(zipped)))).toBe(TEXT);
  expect(zipped.headers).toMatchObject({ vary: 'Accept-Encoding', 'cache-control': 'no-cache' });
  expect((await ask('/lines.txt')).headers.vary).toBe('Accept-Encoding');
  expect((await ask('/lines.txt', { 'if-none-match': zipped.headers.etag })).statusCode).toBe(304);
});

test.each(['wasm.en.pagefind', 'en.pf_meta', 'en.pf_index', 'en.pf_filter'])(
  'the search index’s %s is served',
  async (name) => {
    writeFileSync(join(folder, name), TEXT);
    const reply = await ask(`/${name}`);
    expect([reply.statusCode, String(await buffer(reply))]).toEqual([200, TEXT]);
  },
);

test('a cancelled download closes its file', async () => {
  const opened = vi.spyOn(fs, 'createReadStream');
  (await ask('/large.png')).destroy();
  const file = opened.mock.results[0].value;
  await expect.poll(() => file.closed, { timeout: 10_000 }).toBe(true);
  expect(file.readableEnded).toBe(false);
});
