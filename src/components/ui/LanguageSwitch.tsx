import type { JSX } from 'preact';
import { addressIn, currentLanguage, LANGUAGE_CODES, LANGUAGES } from '@lib/language';
import { uiWords as words } from './words';

/**
 * This page in each language. `site/switch-language.ts` works these links, keeping the address's
 * settings and the history entry's notes, so to a tool a switch is a reload. `path` is for a
 * browser without scripts.
 */
export function LanguageSwitch({ path = '/' }: { path?: string }): JSX.Element | null {
  if (import.meta.env.SINGLE_FILE) return null;
  const current = currentLanguage();
  return (
    <div class="languages" role="group" aria-label={words.language.label}>
      <ul>
        {LANGUAGE_CODES.map((code) => (
          <li key={code}>
            <a
              href={addressIn(code, path)}
              hreflang={code}
              lang={code}
              translate={false}
              aria-current={code === current || undefined}
              data-switch
            >
              {LANGUAGES[code].name}
            </a>
          </li>
        ))}
      </ul>
      <p class="field-error" role="alert" hidden>
        {words.language.outOfReach}
      </p>
      {current !== 'en' && <p class="note">{words.language.unchecked}</p>}
    </div>
  );
}
