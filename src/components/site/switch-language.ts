import {
  addressIn,
  isTranslated,
  languageOf,
  LANGUAGES,
  readAddress,
  type LanguageCode,
} from '@lib/language';

const here = readAddress(location.pathname);

/** Storage may be blocked, and then nothing is remembered. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** For this tab alone, so that the next child on a shared tablet is not led into it. */
const LAST_READ = 'round-the-clock:language';
const OFFERED = 'round-the-clock:language-offered';

/** On a page that is only in English, the language of the page that led to it. */
function languageLeft(): LanguageCode | undefined {
  const last = languageOf(attempt(() => sessionStorage.getItem(LAST_READ)));
  return isTranslated(here.path) || last === 'en' ? undefined : last;
}

/** The browser's language, the first time that it meets a page that could be in it. */
function languageToOffer(): LanguageCode | undefined {
  const wanted = navigator.languages.map(languageOf).find(Boolean);
  if (!wanted || wanted === 'en' || !isTranslated(here.path)) return undefined;
  return attempt(() => {
    if (localStorage.getItem(OFFERED)) return undefined;
    localStorage.setItem(OFFERED, wanted);
    return here.language === 'en' ? wanted : undefined;
  });
}

/** Links are completed as they are used, since settings change and islands draw links late. */
function completeLink({ target }: Event): HTMLAnchorElement | undefined {
  const link = (target as Element).closest?.<HTMLAnchorElement>('a[href]');
  if (link?.origin !== location.origin) return undefined;
  const chosen = languageOf(link.hreflang);
  if (chosen && 'switch' in link.dataset) {
    link.href = location.href;
    link.pathname = addressIn(chosen, here.path);
    return link;
  }
  const [left, there] = [languageLeft(), readAddress(link.pathname)];
  if (left && !chosen && there.language === 'en' && isTranslated(there.path))
    link.pathname = addressIn(left, there.path);
  return undefined;
}

/** A reload keeps the entry's notes, which hold the game in progress and the stage's place. */
function switchInPlace(event: MouseEvent): void {
  const link = completeLink(event);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  attempt(() => {
    history.replaceState({ ...history.state, switched: true }, '', link.href);
    event.preventDefault();
    location.reload();
  });
}

export function followLanguage(): void {
  for (const type of ['pointerdown', 'focusin']) document.addEventListener(type, completeLink);
  document.addEventListener('click', switchInPlace);
  addEventListener('pageshow', () => {
    if (isTranslated(here.path)) attempt(() => sessionStorage.setItem(LAST_READ, here.language));
  });

  const offer = document.querySelector<HTMLAnchorElement>('#language-offer a');
  const offered = offer && !('embedded' in document.documentElement.dataset) && languageToOffer();
  if (!offered) return;
  offer.hreflang = offer.lang = offered;
  offer.textContent = LANGUAGES[offered].carryOn;
  offer.parentElement!.hidden = false;
}
