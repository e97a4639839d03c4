import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';

const COMMAND = 'bin/round-the-clock.js';
const run = (...flags) => spawnSync(process.execPath, [COMMAND, ...flags], { encoding: 'utf8' });

test('it serves the site on loopback, and names a busy port', async () => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  onTestFinished(() => void server.kill());
  const [, port] = String(await once(server.stdout, 'data')).match(/localhost:(\d+)\//);
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);

  expect((await get('/rules?goal=6')).url).toMatch(/\/rules\/\?goal=6$/);
  const missing = await get('/nowhere/');
  expect(missing.status).toBe(404);
  expect(await missing.text()).toContain('there is no page here');
  expect((await get('/%E0%A4%A')).status).toBe(404);
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already in use'),
  });
});

test.each([
  [['--port', 'eighty'], '--port must be a whole number'],
  [['--port', '70000'], '--port must be a whole number'],
  [['--prot', '80'], "Unknown option '--prot'"],
  [['--host'], 'argument missing'],
])('%j is refused clearly', (flags, message) => {
  expect(run(...flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test('--help lists the flags', () => {
  expect(run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--port.*--host/s),
  });
});
