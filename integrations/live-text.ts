import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';

const COMPONENT = /\/src\/components\/.+\.tsx$/;

const plugin: Plugin = {
  name: 'live-text',
  transform(code, id, options) {
    if (options?.ssr || !COMPONENT.test(id)) return undefined;
    return { code: `${code}\nimport '@components/ui/live-text';`, map: null };
  },
};

/** Keeps every component true under a browser's page translation, with no import of its own. */
export function liveText(): AstroIntegration {
  return {
    name: 'live-text',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({ vite: { plugins: [plugin] } }),
    },
  };
}
