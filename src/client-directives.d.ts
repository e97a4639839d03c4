import 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    /** Added by `integrations/printed-islands.ts`. */
    'client:printable'?: boolean;
  }
}
