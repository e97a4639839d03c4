import type { Layout } from './read-layout';

/** The roles that a teacher `chose` outlast mending one cell, but not a different sheet. */
export function keepRoles(ways: readonly Layout[], chose: Layout): Layout | undefined {
  const { grid, rows, columns } = ways.find(({ label }) => label === chose.label) ?? ways[0] ?? {};
  if (!grid || rows?.length !== chose.rows.length || columns?.length !== chose.columns.length)
    return undefined;
  const before = chose.grid.rows.flat();
  const mended = grid.rows.flat().filter(({ text }, at) => text !== before[at]?.text);
  return mended.length <= 1 ? { ...chose, grid } : undefined;
}
