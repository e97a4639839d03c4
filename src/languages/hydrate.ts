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
    // A turn of its own, or the scripts and every island would hold up the page in one long task.
    await new Promise((turn) => setTimeout(turn));
    return hydrate(element)(...island);
  };

export default hydrateWhenReady;
