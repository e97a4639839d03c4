import { expect, test } from 'vitest';
import { reachOf } from '@lib/platform';

test.each([
  ['device', ['localhost:4321', 'localhost.', 'site.localhost', '127.8.0.1', '0.0.0.0', '[::1]']],
  ['network', ['staffroom', 'pc.local', '10.0.0.5', '192.168.1.9', '172.31.0.1', '[fe80::1]']],
  ['anywhere', ['example.org', 'localhost.example.org', 'notlocalhost.org', '172.32.0.1']],
])('these addresses reach: %s', (reach, hosts) => {
  expect(hosts.filter((host) => reachOf(`http://${host}/clock/`) !== reach)).toEqual([]);
});
