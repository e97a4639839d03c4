import { expect, test } from 'vitest';
import { createOfflineCopy, fingerprintOf, readinessOf } from '@lib/offline';

const scope = 'https://school.example/clock/';
const SITE = {
  '': 'Home aaa',
  'play/': 'Play bbb',
  '404.html': 'No such page ccc',
  '_astro/game.1.js': 'play()',
  'es/': 'Inicio ddd',
  'fr/': 'Accueil eee',
};
const PARTS = {
  shared: { '404.html': 'ccc', '_astro/game.1.js': await fingerprintOf(Buffer.from('play()')) },
  en: { '': 'aaa', 'play/': 'bbb' },
  es: { 'es/': 'ddd' },
  fr: { 'fr/': 'eee' },
};
const IN_ENGLISH = Object.keys({ ...PARTS.shared, ...PARTS.en });
const notSaved = { en: 'not saved on this device', es: 'no guardada', fr: 'pas enregistrée' };

/** A device with its caches, and a server whose replies a test may change. */
function setUp(replies = {}, shelves = new Map(), more = {}) {
  const asked = [];
  const caches = {
    keys: async () => [...shelves.keys()],
    delete: async (name) => shelves.delete(name),
    match: async (url, { cacheName } = {}) =>
      [...shelves]
        .find(([name, shelf]) => name === (cacheName ?? name) && shelf.has(url))?.[1]
        .get(url)
        .clone(),
    async open(name) {
      const shelf = shelves.set(name, shelves.get(name) ?? new Map()).get(name);
      return {
        keys: async () => [...shelf.keys()].map((url) => ({ url })),
        put: async (url, reply) => shelf.set(url, reply),
      };
    },
  };
  const device = { online: true, asked, caches, shelves, replies };
  const fetch = async (request, options) => {
    if (!device.online) throw new TypeError('Failed to fetch');
    const path = (request.url ?? request).slice(scope.length);
    asked.push(path);
    const reply = device.replies[path] ?? SITE[path];
    return new Response(typeof reply === 'function' ? reply(options) : reply, {
      headers: { 'X-Frame-Options': 'sameorigin' },
    });
  };
  const parts = { ...PARTS, shared: { ...PARTS.shared, ...more } };
  const copy = createOfflineCopy({ id: 'new', parts, notSaved }, { scope, caches, fetch });
  const fill = (open = '') => copy.fill([scope + open]);
  const visit = async (path) => (await copy.answer({ url: scope + path, mode: 'navigate' })).text();
  const askedSingly = () => asked.filter((path) => path in SITE);
  return Object.assign(device, { copy, fill, visit, askedSingly });
}
test.each([
  ['whole', (pack) => JSON.stringify(pack), 0],
  ['wrong in one file', (pack) => JSON.stringify({ ...pack, '_astro/3.js': 'other()' }), 1],
  ['a filter’s notice', () => '<h1>Blocked</h1>', 50],
])('a pack that is %s leaves every script stored, and true', async (_, serve, singly) => {
  const pack = Object.fromEntries(
    Array.from({ length: 50 }, (_, at) => [`_astro/${at}.js`, `é(${at})`]),
  );
  const more = {};
  for (const [path, text] of Object.entries(pack))
    more[path] = await fingerprintOf(Buffer.from(text));
  const device = setUp({ ...pack, 'offline-packs/shared.json': serve(pack) }, new Map(), more);
  expect(await device.fill()).toEqual([]);
  expect(device.asked.filter((path) => path in pack)).toHaveLength(singly);
  device.online = false;
  expect(await device.visit('_astro/3.js')).toBe('é(3)');
});

const shelfOf = (path, text) => new Map([[scope + path, new Response(text)]]);

test('each file is fetched once, however many pages ask, and then needs no network', async () => {
  const device = setUp();
  expect(await Promise.all([device.fill(), device.fill()])).toEqual([[], []]);
  await device.fill();
  expect(device.askedSingly()).toEqual(IN_ENGLISH);
  device.online = false;
  expect(await device.visit('play/index.html?goal=6#top')).toBe('Play bbb');
  expect(await device.visit('?goal=6')).toBe('Home aaa');
  expect(await device.visit('nowhere/')).toBe('No such page ccc');
});

test.each([
  ['a filter’s notice for a page', 'play/', 'Blocked'],
  ['a filter’s notice for a script', '_astro/game.1.js', 'Blocked'],
  ['half a page', 'play/', 'Play'],
  [
    'a dropped connection',
    'play/',
    () => {
      throw new TypeError('Failed to fetch');
    },
  ],
])('%s is not kept, costs nothing else, and is made good later', async (_, path, reply) => {
  const device = setUp({ [path]: reply });
  expect(await device.fill()).toEqual([path]);
  device.online = false;
  expect(await device.visit('')).toBe('Home aaa');
  expect(await device.visit(path)).toContain('not saved on this device');
  Object.assign(device, { online: true, replies: {} });
  expect(await device.fill()).toEqual([]);
});

test('a page that its host has added to is kept', async () => {
  expect(await setUp({ 'play/': 'Play bbb <script src="host.js">' }).fill()).toEqual([]);
});

test('a wrong file in the browser’s own cache is fetched afresh', async () => {
  const stale = ({ cache }) => (cache === 'reload' ? 'play()' : 'Blocked');
  expect(await setUp({ '_astro/game.1.js': stale }).fill()).toEqual([]);
});

test('an older release’s sound files are reused, and its bad ones are not', async () => {
  const shelf = new Map([...shelfOf('_astro/game.1.js', 'play()'), ...shelfOf('play/', 'Blocked')]);
  const device = setUp({}, new Map([[`round-the-clock-old-${scope}`, shelf]]));
  await device.fill();
  expect(device.asked).not.toContain('_astro/game.1.js');
  expect(await device.visit('play/')).toBe('Play bbb');
});

test('an older release’s scripts are served until it is dropped, and other sites’ caches stay', async () => {
  const others = ['homework', `round-the-clock-old-${scope}copy/`];
  const shelves = new Map(others.map((name) => [name, new Map()]));
  shelves.set(`round-the-clock-old-${scope}`, shelfOf('_astro/game.0.js', 'old()'));
  const device = setUp({}, shelves);
  await device.fill();
  expect(await device.visit('_astro/game.0.js')).toBe('old()');
  await device.copy.dropOtherReleases();
  expect([...shelves.keys()]).toEqual([...others, `round-the-clock-new-${scope}`]);
});

test('with storage broken, pages still come from the network', async () => {
  const device = setUp();
  device.caches.open = device.caches.match = () => Promise.reject(new Error('Quota'));
  expect(await device.fill()).toEqual(IN_ENGLISH);
  expect(await device.visit('play/')).toBe('Play bbb');
});

test('a page from a pack is served as a page, with the host’s headers', async () => {
  const device = setUp({ 'offline-packs/es.json': JSON.stringify({ 'es/': 'Inicio ddd' }) });
  await device.fill('es/');
  const { headers } = await device.copy.answer({ url: `${scope}es/` });
  expect(device.asked).not.toContain('es/');
  expect(Object.fromEntries(headers)).toEqual({
    'content-type': 'text/html; charset=utf-8',
    'x-frame-options': 'sameorigin',
  });
});

test('a device keeps only the languages that it has opened, and says so in its own', async () => {
  const device = setUp();
  expect(await device.fill('es/?goal=6')).toEqual([]);
  expect(device.askedSingly()).toEqual([...Object.keys(PARTS.shared), 'es/']);
  device.online = false;
  expect(await device.visit('es/')).toBe('Inicio ddd');
  expect(await device.visit('play/')).toBe('no guardada');
  expect(await device.visit('fr/')).toBe('pas enregistrée');
  expect(await device.visit('es/round-the-clock.html')).toBe('no guardada');
});

test('a language that is opened during another’s download is stored too', async () => {
  const device = setUp();
  await Promise.all([device.fill('es/'), device.fill('fr/')]);
  expect(device.askedSingly().sort()).toEqual([...Object.keys(PARTS.shared), 'es/', 'fr/']);
});

test.each([
  ['es/', ['es/']],
  ['', ['', 'play/']],
])('an update with no page open keeps the language of “%s”, and adds none', async (old, pages) => {
  const shelves = new Map([
    [`round-the-clock-old-${scope}`, shelfOf(old, 'As it was')],
    ['homework', shelfOf('fr/', 'Not ours')],
  ]);
  const device = setUp({}, shelves);
  expect(await device.copy.fill([])).toEqual([]);
  expect(device.askedSingly()).toEqual([...Object.keys(PARTS.shared), ...pages]);
});

test.each([
  [[], true, 'is ready'],
  [['manifest.webmanifest', 'icon-192.png'], true, 'is ready'],
  [['search.json'], false, '/search.json could not be saved'],
  [['_astro/a.js', 'play/'], false, '2 files, such as /play/, could not'],
  [undefined, false, 'needs the internet'],
])('with %j missing, ready is %s', (missing, ready, words) => {
  const told = readinessOf(missing);
  expect(told.ready).toBe(ready);
  expect(`${told.headline} ${told.detail}`).toContain(words);
});
