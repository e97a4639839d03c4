import { existsSync, readdirSync, readFileSync } from 'node:fs';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { folderOf, islandStyles, isOutermost } from '../../integrations/island-styles';
import { ACTIVITIES, ISLANDS } from '../../layers.js';
import { builtPages } from './built';

const sheets = readdirSync('src', { recursive: true })
  .map((file) => `src/${file}`)
  .filter((file) => file.endsWith('.css'))
  .map((file) => ({
    folder: folderOf(file) ?? 'styles',
    tree: postcss.parse(readFileSync(file, 'utf8')),
  }));

/** Each name that more than one folder lays claim to, with those folders. */
function contested(namesIn) {
  const folders = new Map();
  for (const { folder, tree } of sheets) {
    for (const name of namesIn(tree)) folders.set(name, new Set(folders.get(name)).add(folder));
  }
  return [...folders].filter(([, all]) => all.size > 1).map(([name, all]) => [name, ...all]);
}

test.each([
  ['.stage {}', '.stage:where(.game,.game *) {}'],
  ['.a > b, i::after {}', '.a > b:where(.game,.game *), i:where(.game,.game *)::after {}'],
  ['@media print { p { & b {} } }', '@media print { p:where(.game,.game *) { & b {} } }'],
  ['.game .dialog {}', '.game .dialog {}'],
  ['@keyframes hop { from {} }', '@keyframes hop { from {} }'],
])('an island’s “%s” is built as “%s”', (written, built) => {
  const build = (from) => postcss([islandStyles()]).process(written, { from }).css;
  expect(build('src/components/game/a.css')).toBe(built);
  expect(build('src/components/ui/a.css')).toBe(written);
  expect(build('src/components/game/A.astro?astro&type=style&lang.css')).toBe(written);
});

test('every island with styles has its folder’s name as a class on its root', () => {
  const styled = ISLANDS.filter((island) => sheets.some(({ folder }) => folder === island));
  const unmarked = builtPages()
    .flatMap(({ document }) => [...document.querySelectorAll('astro-island > :not(template)')])
    .flatMap((root) => {
      const name = root.parentElement.getAttribute('component-export');
      const homes = styled.filter((each) => existsSync(`src/components/${each}/${name}.tsx`));
      const marked = homes.length === 0 || homes.some((home) => root.classList.contains(home));
      return marked ? [] : `${name} needs the class “${homes.join()}”`;
    });
  expect(unmarked).toEqual([]);
});

test('a class that a shared folder defines is defined nowhere else', () => {
  const definedIn = (tree) => {
    const names = [];
    tree.walkRules((rule) => {
      if (!isOutermost(rule)) return;
      // `.dialog.search` refines a class, so only one that stands alone counts.
      names.push(...rule.selectors.flatMap((each) => each.match(/^\.[\w-]+(?=$|[\s:[])/) ?? []));
    });
    return names;
  };
  const clashes = contested(definedIn).filter(([, ...folders]) =>
    folders.some((folder) => ![...ISLANDS, ...ACTIVITIES].includes(folder)),
  );
  expect(clashes).toEqual([]);
});

test('no two folders give an animation the same name', () => {
  const animationsIn = (tree) => {
    const names = [];
    tree.walkAtRules('keyframes', ({ params }) => void names.push(params));
    return names;
  };
  expect(contested(animationsIn)).toEqual([]);
});
