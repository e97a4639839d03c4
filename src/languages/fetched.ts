// In a built site this stands in for index.ts, and scripts hold no sentences of their own.
import { bundlesAskedFor, languageOf, setLanguage } from '@lib/language';

const { lang, dataset } = document.documentElement;
const code = languageOf(lang)!;
const catalogues = {} as Catalogues;
setLanguage({ code, catalogues });

/** Fetches the words of every script that has loaded so far. */
export async function adoptPageLanguage(): Promise<void> {
  // A bundle can ask for another as it loads.
  for (let fetched = 0; fetched < bundlesAskedFor.size;) {
    fetched = bundlesAskedFor.size;
    const bundles = [...bundlesAskedFor].map(
      (name) => import(/* @vite-ignore */ dataset.words!.replace('*', `${code}/${name}`)),
    );
    Object.assign(catalogues, ...(await Promise.all(bundles)));
  }
}

/** The build puts this after every `import()`, so nothing is shown before its words are here. */
export async function withWords<Module>(module: Module): Promise<Module> {
  await adoptPageLanguage();
  return module;
}
