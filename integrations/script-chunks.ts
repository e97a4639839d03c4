import { readdirSync, readFileSync } from 'node:fs';
import type { Rollup } from 'vite';

type Graph = Rollup.ManualChunkMeta;

/** The two heaviest first screens. What both need is one file, which every island then uses. */
const HEAVIEST = ['Classroom', 'Game'];

/** Source this short weighs about as much, gzipped, as giving it a file of its own does. */
const WORTH_A_FILE = 3000;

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
  return importedIds
    .filter((each) => !each.endsWith('.css'))
    .flatMap((each) =>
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

/** What each first screen loads, by the name of its island. */
type Loads = Map<string, Set<string>>;

/** The modules that just the same islands load, by those islands' names. */
function groupsOf(loads: Loads): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const id of new Set([...loads.values()].flatMap((ids) => [...ids]))) {
    const users = [...loads.keys()].filter((name) => loads.get(name)!.has(id));
    const all = HEAVIEST.every((name) => users.includes(name));
    const key = String(all ? [...loads.keys()] : users);
    groups.set(key, [...(groups.get(key) ?? []), id]);
  }
  return groups;
}

/** Folds the cheapest small group into one that more islands load. False if none is worth it. */
function foldSmallGroup(loads: Loads, graph: Graph): boolean {
  const groups = [...groupsOf(loads)].map(([key, ids]) => ({ users: key.split(','), ids }));
  const common = new Set(groups.find(({ users }) => users.length === loads.size)!.ids);
  const size = (ids: string[]): number =>
    ids.reduce((sum, id) => sum + (graph.getModuleInfo(id)!.code?.length ?? 0), 0);

  const folds = groups.flatMap(({ users, ids }) => {
    const needed = [...reachOf(ids, graph)].filter((id) => !common.has(id));
    return groups
      .filter((host) => host.users.length > users.length)
      .filter((host) => users.length > 1 && users.every((name) => host.users.includes(name)))
      .map((host) => {
        const others = host.users.filter((name) => !users.includes(name));
        const extra = others.map((name) => size(needed.filter((id) => !loads.get(name)!.has(id))));
        // The heaviest of all has no room for what it does not use.
        return {
          others,
          needed,
          cost: others.includes(HEAVIEST[0]!) ? Infinity : Math.max(...extra),
        };
      });
  });
  const [best] = folds.sort((first, second) => first.cost - second.cost);
  if (!best || best.cost > WORTH_A_FILE) return false;
  for (const name of best.others) for (const id of best.needed) loads.get(name)!.add(id);
  return true;
}

function planChunks(graph: Graph): Map<string, string> {
  const reachFrom = (pattern: RegExp): Set<string> =>
    reachOf(
      [...graph.getModuleIds()].filter((id) => pattern.test(id)),
      graph,
    );
  const loads: Loads = new Map(
    firstScreenIslands().map((name) => [
      name,
      reachFrom(new RegExp(`/${name}(\\.tsx)?$|preact/dist/client\\.js`)),
    ]),
  );
  while (foldSmallGroup(loads, graph));

  // Pages with no island load these too, so they must not bring an island's code with them.
  const everywhere = reachFrom(/Head\.astro\?astro&type=script/);
  const plan = new Map<string, string>();
  for (const [key, ids] of groupsOf(loads)) {
    const name = key === String([...loads.keys()]) ? 'shared' : key.replaceAll(',', '-');
    // Astro finds only one island in a file, so of two, the one that nothing imports moves out.
    const entries = ids.filter((id) => graph.getModuleInfo(id)!.isEntry);
    const apart = entries.filter(
      (id) => entries.length > 1 && !graph.getModuleInfo(id)!.importers.length,
    );
    for (const id of ids) if (!everywhere.has(id) && !apart.includes(id)) plan.set(id, name);
  }
  return plan;
}

/**
 * Groups modules by which first screens need them. The bundler would also split them by every part
 * that loads later, into dozens of tiny files that compress badly and queue up.
 */
export function scriptChunks(): (id: string, graph: Graph) => string | undefined {
  let plan: Map<string, string> | undefined;
  return (id, graph) => (plan ??= planChunks(graph)).get(id);
}
