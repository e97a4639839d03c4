// The catalogues as files, for the build steps that bundle a language apart from the code.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { LANGUAGE_CODES, type LanguageCode } from '../src/lib/language/languages.ts';

export type CatalogueName = keyof Catalogues;

/** The last line of a `words.ts`: what it is exported as, and the catalogue's name. */
export const REGISTERED = /export const (\w+) = catalogue\(\s*'(\w+)',\s*english,?\s*\);/;

export const ENGLISH_FILES = new Map(
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('words.ts'))
    .map((file) => resolve('src', file))
    .flatMap((file) => {
      const name = REGISTERED.exec(readFileSync(file, 'utf8'))?.[2];
      return name ? [[name as CatalogueName, file] as const] : [];
    }),
);

function sourceOf(code: LanguageCode, name: CatalogueName): string {
  const file =
    code === 'en'
      ? `english:${ENGLISH_FILES.get(name)}`
      : resolve(`src/languages/${code}/catalogues/${name}.ts`);
  return `export { default as ${name} } from ${JSON.stringify(file)};`;
}

/** Lets esbuild import "catalogues:es/game,dice", which exports each of those by its name. */
export const catalogueModules: Plugin = {
  name: 'catalogues',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(catalogues|english):/ }, ({ path }) => {
      const colon = path.indexOf(':');
      return { namespace: path.slice(0, colon), path: path.slice(colon + 1) };
    });
    onLoad({ namespace: 'catalogues', filter: /./ }, ({ path }) => {
      const [code, names] = path.split('/') as [LanguageCode, string];
      const lines = names.split(',').map((name) => sourceOf(code, name as CatalogueName));
      return { contents: lines.join('\n'), resolveDir: '.' };
    });
    onLoad({ namespace: 'english', filter: /./ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(REGISTERED, 'export default english;'),
      loader: 'ts',
      resolveDir: dirname(path),
    }));
  },
};

/** Named outright, since esbuild looks for no tsconfig.json on behalf of the modules above. */
export const BUNDLED = {
  bundle: true,
  minify: true,
  charset: 'utf8',
  tsconfig: 'tsconfig.json',
  write: false,
} as const satisfies BuildOptions;

/** A catalogue for the build's own use. */
export async function readCatalogue<Name extends CatalogueName>(
  code: LanguageCode,
  name: Name,
): Promise<Catalogues[Name]> {
  const { outputFiles } = await build({
    ...BUNDLED,
    entryPoints: [{ in: `catalogues:${code}/${name}`, out: name }],
    globalName: 'catalogues',
    define: { 'import.meta.env': '{}' },
    plugins: [catalogueModules],
  });
  return runInNewContext(`${outputFiles[0]!.text}; catalogues`)[name];
}

/** The language that alone has use for a built file or a font, unless that is English. */
export function languageOfFile(path: string): LanguageCode | undefined {
  if (path.includes('-latin-ext-')) return 'pl';
  const folders = path.split('/').slice(0, -1);
  return LANGUAGE_CODES.find(
    (code) => code !== 'en' && folders.some((folder) => folder.split('-').at(-1) === code),
  );
}
