// Just enough WebDriver for the walk. Playwright cannot drive a stock Firefox 102 or WebKitGTK.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

/** Asks again until the answer is truthy. */
export async function until(ask, what) {
  let cause;
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(100)) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** Starts a driver and its browser. `send` takes a command of the WebDriver standard. */
export async function startBrowser({ command, capabilities }) {
  const port = await freePort();
  const [program, ...flags] = command(port);
  // In a group of its own, so that stopping it stops the browser and Xvfb too.
  const driver = spawn(program, flags, { stdio: 'ignore', detached: true });
  const kill = () => driver.exitCode === null && process.kill(-driver.pid);
  process.once('exit', kill);

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await until(() => call('/status'), program);
  const session = await call('/session', { capabilities: { alwaysMatch: capabilities } });
  const send = (path, body, method) => call(`/session/${session.sessionId}${path}`, body, method);
  return {
    version: session.capabilities.browserVersion,
    send,
    stop: () => send('', undefined, 'DELETE').finally(() => process.off('exit', kill) && kill()),
  };
}
