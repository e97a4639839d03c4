import { setLanguage, type Translation } from '@lib/language';

const MODULES = import.meta.glob<Record<string, unknown>>('/src/**/words.ts', { eager: true });

function mark(entry: unknown): unknown {
  if (typeof entry === 'string') return `⟦${entry}⟧`;
  if (Array.isArray(entry)) return entry.map(mark);
  if (typeof entry === 'function') {
    return (...values: unknown[]) => {
      const sentence: unknown = entry(...values);
      return Array.isArray(sentence) ? ['⟦', ...sentence, '⟧'] : mark(sentence);
    };
  }
  if (typeof entry !== 'object' || !entry) return entry;
  return Object.fromEntries(Object.entries(entry).map(([key, each]) => [key, mark(each)]));
}

/** A catalogue gives its name away when it asks a translation for an entry. */
function nameOf(exported: unknown): string | undefined {
  let asked: string | undefined;
  const catalogues = new Proxy({}, { get: (_, name: string) => void (asked = name) });
  setLanguage({ code: 'en', catalogues } as Translation);
  Reflect.get(Object(exported), 'anything');
  setLanguage(undefined);
  return asked;
}

export function englishCatalogues(): Record<string, unknown> {
  const entries = Object.values(MODULES)
    .flatMap((module) => Object.values(module))
    .flatMap((exported) => {
      const name = nameOf(exported);
      return name ? [[name, exported]] : [];
    });
  return Object.fromEntries(entries);
}

/** English with every entry ⟦in brackets⟧, so that any word from elsewhere stands out. */
export function pseudoLanguage(code: Translation['code']): Translation {
  return { code, catalogues: mark(englishCatalogues()) } as Translation;
}
