import { LANGUAGES, type LanguageCode } from './languages';

declare global {
  /** Every catalogue, by name. Each `words.ts` adds its own. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by those files
  interface Catalogues {}
}

/** A language besides English. The compiler names any catalogue or sentence that it lacks. */
export interface Translation {
  readonly code: LanguageCode;
  readonly catalogues: Catalogues;
}

let translation: Translation | undefined;

/** A page speaks one language at a time. With none given, it is English. */
export function setLanguage(next: Translation | undefined): void {
  translation = next;
}

export function currentLanguage(): LanguageCode {
  return translation?.code ?? 'en';
}

export function currentLocale(): string {
  return LANGUAGES[currentLanguage()].locale;
}

export function currentDirection(): 'ltr' | 'rtl' {
  return LANGUAGES[currentLanguage()].direction;
}

/**
 * A feature's sentences in the page's language. Look one up when it is needed: a constant made
 * from it as a module loads would come before its language.
 */
export function catalogue<Name extends keyof Catalogues>(
  name: Name,
  english: Catalogues[Name],
): Catalogues[Name] {
  return new Proxy(english, {
    get: (_, key) => Reflect.get(translation?.catalogues[name] ?? english, key),
  });
}

export const bundlesAskedFor = new Set<string>();

/**
 * What the build turns `catalogue` into for a browser, which fetches the words apart from the code.
 * @public
 */
export function fetchedCatalogue<Name extends keyof Catalogues>(
  name: Name,
  bundle: string,
): Catalogues[Name] {
  bundlesAskedFor.add(bundle);
  return catalogue(name, {} as Catalogues[Name]);
}
