// Astro starts every island through this, so none is ever drawn in the wrong language.
import hydrate from '@astrojs/preact/client.js';
import { adoptPageLanguage } from './index';

const ready = Promise.all([adoptPageLanguage(), import.meta.env.DEV && import('preact/debug')]);

const hydrateWhenReady: typeof hydrate =
  (element) =>
  async (...island) => {
    await ready;
    return hydrate(element)(...island);
  };

export default hydrateWhenReady;
