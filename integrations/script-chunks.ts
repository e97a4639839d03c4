import { readdirSync, readFileSync } from 'node:fs';
import type { Rollup } from 'vite';

type Graph = Rollup.ManualChunkMeta;

/** The two heaviest first screens. What both need is one file, which every island then uses. */
const HEAVIEST = ['Classroom', 'Game'];

/** The islands that start with their page, and so count towards its budget. */
function firstScreenIslands(): string[] {
  const sources = ['src/content', 'src/pages'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(mdx|astro)$/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8')),
  );
  const tags = sources.join().matchAll(/<(\w+)\s[^<>]*client:load/g);
  return [...new Set([...tags].map(([, name]) => name!))].sort();
}

/** A module's imports, with a folder's index replaced by the files that its names come from. */
function importsOf(id: string, { getModuleInfo }: Graph): string[] {
  const { ast, code, importedIds } = getModuleInfo(id)!;
  const names = (ast?.body ?? [])
    .flatMap((node) => ('specifiers' in node ? [...node.specifiers] : []))
    .flatMap((each) => {
      if (each.type === 'ImportNamespaceSpecifier') {
        return code!.match(new RegExp(`(?<=\\b${each.local.name}\\.)\\w+`, 'g')) ?? [];
      }
      const name = 'imported' in each ? each.imported : each.local;
      return 'name' in name ? name.name : [];
    });
  const supplies = (file: string): boolean =>
    getModuleInfo(file)!.exports?.some((name) => names.includes(name)) ?? false;
  return importedIds.flatMap((each) =>
    /src\/lib\/[\w-]+\/index\.ts$/.test(each)
      ? getModuleInfo(each)!.importedIds.filter(supplies)
      : each,
  );
}

function reachOf(entries: string[], graph: Graph): Set<string> {
  const reached = new Set(entries);
  for (const id of reached) for (const each of importsOf(id, graph)) reached.add(each);
  return reached;
}

function planChunks(graph: Graph): Map<string, string> {
  const ids = [...graph.getModuleIds()];
  const named = (pattern: RegExp): string[] => ids.filter((id) => pattern.test(id));
  const islands = firstScreenIslands().map((name) => ({
    name,
    reach: reachOf(named(new RegExp(`/${name}\\.tsx$|preact/dist/client\\.js`)), graph),
  }));
  // Pages with no island load these too, so they must not bring an island's code with them.
  const everywhere = reachOf(named(/\.astro\?astro&type=script/), graph);

  const plan = new Map<string, string>();
  for (const id of ids.filter((each) => !everywhere.has(each))) {
    const users = islands.filter(({ reach }) => reach.has(id)).map(({ name }) => name);
    if (HEAVIEST.every((name) => users.includes(name))) plan.set(id, 'shared');
    else if (users.length > 0) plan.set(id, users.join('-'));
  }
  return plan;
}

/**
 * Groups modules by which first screens need them. The bundler would also split them by every part
 * that loads later, into dozens of tiny files that compress badly and queue up.
 */
export function scriptChunks(): (id: string, graph: Graph) => string | undefined {
  let plan: Map<string, string> | undefined;
  return (id, graph) => (id.endsWith('.css') ? undefined : (plan ??= planChunks(graph)).get(id));
}
