export type { AskedPlan } from './asked-plan';
export type { AskedThrow } from './asked-throw';
export * from './entry';
export * from './search';
export { MAX_QUERY_LENGTH } from './words';
