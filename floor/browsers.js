/** The oldest browsers that everything must work in. The build and the linter both read this. */
export const FLOOR = { safari: '15.4', chrome: '100', firefox: '102' };

/** The floor as esbuild and Vite take it. */
export const TARGETS = [
  ...Object.entries(FLOOR).map(([browser, version]) => browser + version),
  `ios${FLOOR.safari}`,
];

/** @type {(browser: string, version: string) => string} */
export const nameBrowser = (browser, version) =>
  `${browser.charAt(0).toUpperCase()}${browser.slice(1)} ${version}`;

/** The last year whose Baseline features every browser of the floor has. The linters go by years. */
export const BASELINE_YEAR = 2021;
