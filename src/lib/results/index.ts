export * from './bins';
export * from './csv';
export * from './decode';
export * from './due';
export * from './luck';
export * from './pool';
export * from './read';
export type { Reading } from './reading';
export * from './summary';
