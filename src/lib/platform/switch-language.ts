import { addressIn, readAddress, type LanguageCode } from '@lib/language';

/**
 * Opens this page in another language, and says whether it could. A reload keeps the entry's notes,
 * which hold the place.
 */
export async function switchLanguage(language: LanguageCode): Promise<boolean> {
  const address = new URL(location.href);
  address.pathname = addressIn(language, readAddress(address.pathname).path);
  // Offline, only the languages that this device has opened are there.
  const reply = await fetch(address, { cache: 'no-cache' }).catch(() => undefined);
  if (!reply?.ok) return false;
  try {
    history.replaceState({ ...history.state, switched: true }, '', address);
    location.reload();
  } catch {
    // Some iframes forbid it.
    location.assign(address);
  }
  return true;
}
