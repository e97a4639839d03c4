/** Left to itself, the bundler makes dozens of tiny files, which compress badly and queue up. */
const CHUNKS: Record<string, RegExp[]> = {
  shared: [
    /node_modules\/preact\//,
    /src\/lib\/(rules|game|text)\//,
    /src\/lib\/browser\/(link|storage|history|schemas|game-link)/,
    /src\/components\/(ui|dice)\/\w+\.tsx?$/,
  ],
  guide: [/src\/components\/guide\/.*type=style/],
  game: [/src\/components\/(game|charts)\/.*\.css$/],
  print: [/src\/components\/print\/.*\.css$/],
};

export function chunkOf(id: string): string | undefined {
  return Object.keys(CHUNKS).find((name) => CHUNKS[name]!.some((pattern) => pattern.test(id)));
}
