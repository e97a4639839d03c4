// Astro starts every island through this, so none is ever drawn in the wrong language.
import hydrate from '@astrojs/preact/client.js';
import { adoptPageLanguage } from './index';

const debugging = import.meta.env.DEV && import('preact/debug');

const hydrateWhenReady: typeof hydrate =
  (element) =>
  async (...island) => {
    try {
      await Promise.all([adoptPageLanguage(), debugging]);
    } catch (error) {
      element.closest('.island')?.querySelector('.not-loaded')?.removeAttribute('hidden');
      throw error;
    }
    return hydrate(element)(...island);
  };

export default hydrateWhenReady;
