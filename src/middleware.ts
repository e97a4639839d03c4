import type { MiddlewareHandler } from 'astro';
import { adoptLanguage } from '@languages';
import { readAddress } from '@lib/language';

/** Pages are built one at a time, so each can set the language for all that it draws. */
export const onRequest: MiddlewareHandler = async ({ url }, next) => {
  await adoptLanguage(readAddress(url.pathname).language);
  return next();
};
