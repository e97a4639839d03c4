import {
  addressIn,
  isTranslated,
  languageOf,
  LANGUAGES,
  readAddress,
  type LanguageCode,
} from '@lib/language';
import { switchLanguage } from '@lib/platform';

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
const LAST_READ = 'round-the-clock:last-translated';
const OFFERED = 'round-the-clock:language-offered';

/** On a page that is only in English, the translated page that led to it. */
function pageLeft(): { language: LanguageCode; address: string } | undefined {
  const address = attempt(() => sessionStorage.getItem(LAST_READ));
  if (!address || isTranslated(here.path)) return undefined;
  const { language } = readAddress(address);
  return language === 'en' ? undefined : { language, address };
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
  const [left, there] = [pageLeft()?.language, readAddress(link.pathname)];
  if (left && !chosen && there.language === 'en' && isTranslated(there.path))
    link.pathname = addressIn(left, there.path);
  return undefined;
}

async function switchInPlace(event: MouseEvent): Promise<void> {
  const link = completeLink(event);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await switchLanguage(languageOf(link.hreflang)!)) return;
  link.closest('.languages')?.querySelector('[role=alert]')!.removeAttribute('hidden');
}

function showOffer(offer: HTMLElement): void {
  const left = pageLeft();
  const language = left?.language ?? languageToOffer();
  offer.hidden = !language;
  if (!language) return;
  const link = offer.querySelector('a')!;
  if (left) link.href = left.address;
  link.hreflang = link.lang = language;
  link.textContent = LANGUAGES[language].carryOn;
}

/** Works the switch, offers the browser's language once, and leads back from English-only pages. */
export function followLanguage(): void {
  for (const type of ['pointerdown', 'focusin']) document.addEventListener(type, completeLink);
  document.addEventListener('click', switchInPlace);
  if ('embedded' in document.documentElement.dataset) return;

  const note = (): void =>
    attempt(() => sessionStorage.setItem(LAST_READ, location.href.slice(location.origin.length)));
  // Also on leaving, for the latest settings, and for a page that the back button woke.
  if (isTranslated(here.path)) {
    note();
    addEventListener('pagehide', note);
  }
  const offer = document.getElementById('language-offer');
  if (!offer) return;
  showOffer(offer);
  addEventListener('pageshow', ({ persisted }) => persisted && showOffer(offer));
  offer.querySelector('button')!.addEventListener('click', () => {
    offer.hidden = true;
    attempt(() => sessionStorage.removeItem(LAST_READ));
  });
}
