import type { JSX } from 'preact';
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '@lib/language';

interface Props {
  language: LanguageCode;
  onChoose(language: LanguageCode): void;
}

/** Buttons, because a menu would keep the arrow keys that many clickers send. */
export function BoardLanguage({ language, onChoose }: Props): JSX.Element | null {
  if (import.meta.env.SINGLE_FILE) return null;
  return (
    <div class="board-language" role="group" aria-label="The board’s language">
      <span aria-hidden="true">Board in</span>
      {LANGUAGE_CODES.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          translate={false}
          aria-pressed={code === language}
          onClick={() => code === language || onChoose(code)}
        >
          {LANGUAGES[code].name}
        </button>
      ))}
    </div>
  );
}
