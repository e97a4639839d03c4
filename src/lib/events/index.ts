export * from './choices';
export * from './link';
export * from './schema';
export * from './words';
