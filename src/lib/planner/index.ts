export * from './lengths';
export * from './link';
export * from './plan';
