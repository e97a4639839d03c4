export * from './entry';
export type { AskedPlan, AskedThrow } from './offers';
export type { Pagefind } from './pagefind';
export * from './search';
export type { SearchWords } from './vocabulary';
