import { addressIn, readAddress, type LanguageCode } from '@lib/language';

/** Opens this page in another language. A reload keeps the entry's notes, which hold the place. */
export function switchLanguage(language: LanguageCode): void {
  const address = new URL(location.href);
  address.pathname = addressIn(language, readAddress(address.pathname).path);
  history.replaceState({ ...history.state, switched: true }, '', address);
  location.reload();
}
