/**
 * What esbuild cannot rewrite, and the linter cannot see in a dependency. A lookbehind is the
 * worst, because Safari before 16.4 then refuses the whole file.
 */
const TOO_NEW =
  /\(\?<[=!]|\.(findLast|findLastIndex|toSorted|toReversed|toSpliced)\(|\b(Object|Map)\.groupBy\b|\bPromise\.withResolvers\b/g;

/**
 * What a built script uses that a browser of the floor lacks.
 * @param {string} code
 * @returns {string[]}
 */
export function scriptAboveFloor(code) {
  return [...code.matchAll(TOO_NEW)].map(
    ({ 0: use, index }) =>
      `“${use}” is too new, in: ${code.slice(Math.max(0, index - 30), index + 40)}`,
  );
}
