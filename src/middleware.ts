import type { MiddlewareHandler } from 'astro';
import { adoptLanguage, languageAt } from '@languages';

/** Pages are built one at a time, so each can set the language for all that it draws. */
export const onRequest: MiddlewareHandler = async ({ url }, next) => {
  await adoptLanguage(languageAt(url));
  return next();
};
