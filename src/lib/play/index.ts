export * from './link';
export * from './store';
