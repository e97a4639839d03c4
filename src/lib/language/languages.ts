interface Language {
  /** In the language itself. */
  readonly name: string;
  /** For `Intl` and the voice. */
  readonly locale: string;
  readonly direction: 'ltr' | 'rtl';
  /** Leads into the language from a page that is in another. */
  readonly carryOn: string;
}

export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB', direction: 'ltr', carryOn: 'Carry on in English' },
  es: { name: 'Español', locale: 'es', direction: 'ltr', carryOn: 'Seguir en español' },
  fr: { name: 'Français', locale: 'fr', direction: 'ltr', carryOn: 'Continuer en français' },
  pl: { name: 'Polski', locale: 'pl', direction: 'ltr', carryOn: 'Kontynuuj po polsku' },
  pt: { name: 'Português', locale: 'pt-PT', direction: 'ltr', carryOn: 'Continuar em português' },
  ar: { name: 'العربية', locale: 'ar-u-nu-latn', direction: 'rtl', carryOn: 'تابع بالعربية' },
} as const satisfies Record<string, Language>;

export type LanguageCode = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

/** The site's language for a tag such as "es-MX", if it has one. */
export function languageOf(tag: string | null | undefined): LanguageCode | undefined {
  return LANGUAGE_CODES.find((code) => code === tag?.toLowerCase().split('-')[0]);
}
