// Finds files, exports and packages that nothing uses. `knip --production` leaves out the tests,
// to find code that only they call. Mark a documented function `@public` to keep it all the same.

/**
 * Knip's own reader of MDX keeps only the imports, and so misses each use of `figure.waitFor`.
 * @param {string} page
 * @returns {string}
 */
const importsAndFigures = (page) =>
  [...page.matchAll(/^import [^;]+;|\bfigure\.\w+/gm)].map(([found]) => found).join(';\n');

/** @param {{ production?: boolean }} run */
export default ({ production }) => ({
  // What the build names in a string. The mark at the end keeps an entry in both runs.
  entry: [
    'floor/guard.js',
    'scripts/*.js!',
    'src/components/guide/client-printable.ts!',
    'src/content/**/*.mdx!',
    'src/content/plans/index.ts!',
    'src/languages/{hydrate.ts,fetched.ts,*/index.ts}!',
    'src/lib/offline/worker.ts!',
    'src/single-file/{main.tsx,unpack.ts}!',
    ...(production ? ['integrations/*.ts!'] : []),
  ],
  project: ['src/**!', '{bin,floor,integrations,scripts,tests}/**'],
  compilers: { mdx: importsAndFigures },
  // A function that its own file uses may be exported just for its tests.
  ignoreExportsUsedInFile: production || { interface: true, type: true },
  ...(production && { include: ['files', 'exports', 'types'], ignore: ['floor/**'] }),
  // Vite comes with Astro, and calls Terser itself. The tests load axe by its path.
  ignoreDependencies: ['vite', 'terser', 'axe-core'],
});
