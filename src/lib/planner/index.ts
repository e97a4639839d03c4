export * from './link';
export * from './plan';
