export { ENGLISH } from './english';
export * from './entry';
export type { AskedPlan, AskedThrow } from './offers';
export type { Pagefind } from './pagefind';
export * from './search';
